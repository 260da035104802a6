/// A request, with what is known of the work that it will take.
package struct Submission: Sendable {
  package var request: Request
  /// The bytes that it came in.
  package let size: Int
  /// Whether it is known to be small.
  package let isBrief: Bool

  package init(_ request: Request, size: Int = 0, isBrief: Bool = false) {
    self.request = request
    self.size = size
    self.isBrief = isBrief
  }
}
