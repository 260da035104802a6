import ScreenReader
import SpokenText
import TreeFormats
import UITree

/// Tells when the browser shows its own message for a field that a form refuses.
struct ValidationFollower {
  private var message: RichText?
  private var refusalCount = 0

  /// Whether a field has been refused since the last look. A script's own check does that too, and shows nothing.
  func awaitsMessage(_ state: FocusState) -> Bool { state.refusalCount != refusalCount }

  mutating func follow(_ state: FocusState, in tree: Tree) -> [Event] {
    // Chromium puts it under the root, as an alert with no DOM node.
    let bubble = tree.root.children.first { $0.node.role == .alert && ElementKey($0.identity).node < 0 }
    let isNews = awaitsMessage(state) || bubble?.node.label != message
    (message, refusalCount) = (bubble?.node.label, state.refusalCount)
    guard isNews, let message else { return [] }
    // The message can quote what has been typed.
    let isOfSecret = state.element.flatMap { tree[$0.identity] }?.node.secrecy.isEmpty == false
    return [
      .announcement(Event.Announcement(text: message.madePrivate(if: isOfSecret && message.mayQuote), queues: true))
    ]
  }
}

extension RichText {
  fileprivate var mayQuote: Bool { shown.contains { "'\"“„«「".contains($0) } }
}
