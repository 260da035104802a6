/// Something that speech needs is not there: the daemon, the engine or an audio device.
package struct Unavailable: Error, CustomStringConvertible {
  package let cause: String
  package let remedy: String

  package init(_ cause: String, remedy: String) {
    self.cause = cause
    self.remedy = remedy
  }

  package var description: String { "\(cause); \(remedy)" }
}
