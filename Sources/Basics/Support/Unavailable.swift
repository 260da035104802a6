/// Something that speech needs is not there: the daemon, the engine, an audio device or a browser.
package struct Unavailable: Error, CustomStringConvertible {
  package let cause: String
  package let remedy: String

  package init(_ cause: String, remedy: String) {
    self.cause = cause
    self.remedy = remedy
  }

  package var description: String { "\(cause); \(remedy)" }
}
