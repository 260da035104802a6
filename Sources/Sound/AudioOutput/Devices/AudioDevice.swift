import Synthesis

/// Somewhere that samples go. No call blocks for long.
package protocol AudioDevice: AnyObject {
  /// How many samples it can hold ahead of what is heard.
  var capacity: Int { get }

  /// Gives how many it took. Sound starts with the first.
  func write(_ samples: ArraySlice<Int16>) throws(DeviceFault) -> Int

  /// How many samples have been written and not yet heard, or 0 if the device keeps no time.
  func delay() throws(DeviceFault) -> Int

  /// Stops at once, and is ready for more. The last `unheard` samples were never heard.
  func discard(unheard: Int)
}

package typealias DeviceOpener = (SampleRate) throws -> any AudioDevice

package enum DeviceFault: Error {
  /// It played all that it had, and stopped.
  case underrun
  /// It lost what it had when the machine slept.
  case suspended
  case gone
}

/// Keeps time in silence, for want of a sound card.
final class SilentDevice: AudioDevice {
  let capacity: Int

  init(rate: SampleRate) { capacity = rate.sampleCount(in: .seconds(1)) }

  func write(_ samples: ArraySlice<Int16>) -> Int { samples.count }
  func delay() -> Int { 0 }
  func discard(unheard: Int) {}
}
