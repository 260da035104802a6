import Support

/// Why a source could not give all of a node's content.
package enum Unread: String, Keyword {
  /// The element says so itself, with `aria-busy`.
  case busy
  /// For the root: the page's load has not ended.
  case loading
  /// The browser leaves it out until it is scrolled to.
  case offscreen
  case frameNotLoaded, frameNotAnswering, frameFailed, framePastLimit, frameNotInDump
  /// For the root: `convert` could not read all of its input.
  case lostInConversion

  /// Whether the page is on its way, as opposed to out of utter's reach. `--wait-for` overrules that.
  package var isUnready: Bool { self == .busy || self == .loading }

  /// Whether a real listener would lack the content too, for the moment. A flow may pass through such a state.
  package var isTransient: Bool { isUnready || self == .offscreen || self == .frameNotLoaded }

  /// Whether waiting may bring the content.
  package var isWorthWaitingFor: Bool { isTransient || self == .frameNotAnswering }

  package func warning(about node: Node) -> Diagnostic {
    let place = node.origin.selector.map { " at \($0)" } ?? ""
    let frame = "the frame\(place) was not read, since"
    let leaveOut = "leave it out with --within, or with ignore in utter.yaml"
    let nameReadyText = "name a text of the finished page with --wait-for"
    let (cause, remedy) =
      switch self {
      case .busy: ("the element\(place) is still busy", "if it stays so, \(nameReadyText), or \(leaveOut)")
      case .loading: ("the page has not finished loading", "if it never does, \(nameReadyText)")
      case .offscreen:
        ("the browser has not drawn the element\(place)", "scroll to it and use --browser, or \(leaveOut)")
      case .frameNotLoaded: ("\(frame) it has not loaded", "scroll to it and wait for it, or \(leaveOut)")
      case .frameNotAnswering: ("\(frame) it did not answer", "see what keeps it busy, or \(leaveOut)")
      case .frameFailed: ("\(frame) it failed to load", "check its address, or \(leaveOut)")
      case .framePastLimit: ("\(frame) the page has too many", "read the frame's own address, and \(leaveOut)")
      case .frameNotInDump:
        ("\(frame) a dump stops there", "give utter the page itself, or put ignore: [{role: iframe}] in utter.yaml")
      case .lostInConversion:
        ("part of the original was not read by convert", "mend that and convert it again, or remove \"unread\"")
      }
    return Diagnostic(cause, remedy: remedy, line: place.isEmpty ? node.origin.line : nil)
  }
}
