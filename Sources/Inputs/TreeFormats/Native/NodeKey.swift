import Support

/// The keys of a node in utter's own format.
package enum NodeKey: Int, NumberedKeyword {
  case id, label, value, traits, children, frame, hint, placeholder, error, role, container, grouping, representation
  case hidden, modal, order, sortPriority, direction, labelledBy, actions, content, rotors, keyboard, cell
  case headingLevel, position, language, live, sayAs, `private`
  case focused, atomic, relevant, busy, roleDescription, selector, shownText, markup
  case title, platform, version
  case schema

  package static let names: [String] = caseNames.map { $0 == "schema" ? "$schema" : $0 }
}
