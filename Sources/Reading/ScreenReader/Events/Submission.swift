/// A request, with what is known of the work that it will take.
package struct Submission: Sendable {
  package var request: Request
  /// The size of the line that brought the request, in bytes.
  package let size: Int
  /// Whether the request is small enough to be handled on the sockets' thread.
  package let isBrief: Bool

  package init(_ request: Request, size: Int = 0, isBrief: Bool = false) {
    self.request = request
    self.size = size
    self.isBrief = isBrief
  }
}
