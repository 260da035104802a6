import Support

/// The keys of a node in utter's own format.
package enum NodeKey: Int, NumberedKeyword {
  case id, label, value, traits, children, frame, hint, placeholder, error, role, container, grouping, representation
  case hidden, modal, order, sortPriority, direction, labelledBy, actions, content, rotors, keyboard, cell
  case headingLevel, position, language, live, sayAs, `private`
  case focused, atomic, relevant, busy, roleDescription, selector, shownText, markup, unread, uid, flow
  case title, platform, version
  case schema

  package static let names: [String] = caseNames.map { $0 == "schema" ? "$schema" : $0 }

  /// Test tools use these names too, for values of their own, and a tree is often such a tool's notes with our keys
  /// added. So a value that does not fit one is passed over like an unknown key.
  var isSharedWithOtherTools: Bool {
    switch self {
    case .focused, .atomic, .relevant, .busy, .unread, .roleDescription, .selector, .shownText, .markup, .uid, .flow:
      true
    default: false
    }
  }
}
