import Synthesis

/// Somewhere that samples go. Any call may wait for a sound server without limit, so only a `DeviceThread` makes them.
package protocol AudioDevice: AnyObject, Sendable {
  /// How many samples it can hold ahead of what is heard.
  var capacity: Int { get }

  /// Returns how many samples the device took. Sound starts with the first.
  func write(_ samples: Samples) throws(DeviceFault) -> Int

  /// How many samples have been written and not yet heard, or 0 if the device keeps no time.
  func delay() throws(DeviceFault) -> Int

  /// Stops at once, and is ready for more. The last `unheard` samples were never heard.
  func discard(unheard: Int)
}

package typealias DeviceOpener = @Sendable (SampleRate) throws -> any AudioDevice

package enum DeviceFault: Error {
  /// It played all that it had, and stopped.
  case underrun
  /// It lost what it had when the machine slept.
  case suspended
  case gone
}

/// What came of offering samples to a device.
struct WriteResult: Sendable {
  var taken = 0
  /// As `AudioDevice.delay` gave it afterwards.
  var delay = 0
  /// A device that is still there has been left empty and ready.
  var fault: DeviceFault?
}
