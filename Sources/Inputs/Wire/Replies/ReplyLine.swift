import Documents
import ScreenReader

/// How a client knows which of its lines a reply answers.
package struct ReplyAddress: Sendable {
  package let line: Int
  /// Whatever the client gave as its `tag`.
  var tag: JSON?

  package init(line: Int) { self.line = line }

  package var json: JSON { ["line": .integer(line), "tag": tag] }
}

/// A reply on its way to a client.
package struct ReplyLine: Sendable {
  package let reply: Reply
  /// A subscriber, who hears of others' speech, gets none.
  package let address: ReplyAddress?
  /// Since the client connected, or the script began.
  package let at: Duration

  package init(_ reply: Reply, to address: ReplyAddress?, at: Duration = .zero) {
    self.reply = reply
    self.address = address
    self.at = at
  }

  package var line: Int? { address?.line }
}
