import Support
import UITree

/// What a program tells of one accessible object. It is asked in rounds, since each decides the next.
struct Widget: Equatable {
  /// A question, and what to make of its answer.
  typealias Query = (call: Call, take: (inout Widget, Answer) -> Void)

  /// A spreadsheet has millions of cells.
  static let mostChildren = 20_000
  /// A character takes up to four bytes.
  static let mostCharacters = Limits.textBytes / 4

  /// Absent if the object has gone.
  var role: WidgetRole?
  var states = WidgetStates()
  var name = ""
  var description = ""
  var attributes: [String: String] = [:]
  var relations: [Relation: [Reference]] = [:]
  var children: [Reference] = []
  /// A password's text is never asked for.
  var text: String?
  var characterCount = 0
  /// In code points, as the selection is.
  var caret: Int?
  var selection: Range<Int>?
  var value: Double?
  var minimum: Double?
  var maximum: Double?
  var columnCount = 0
  var language: String?
  private var childCount = 0
  private var interfaces: [String] = []

  /// Whether a page has drawn it, and not a toolkit.
  var isMarkup: Bool { attributes["tag"] != nil || attributes["display"] != nil }
  var isTooLarge: Bool { childCount > Self.mostChildren || characterCount > Self.mostCharacters }
  /// A page of a GTK 4 stack is no real widget, so it has no Component interface, and its name can be "Tab".
  var isStackPage: Bool { role == .panel && interfaces == [Interface.accessible] }
  var isMasked: Bool { role == .passwordText }
  /// What stands for a text that is not asked for.
  var bullets: String { String(repeating: Secrecy.bullet, count: min(characterCount, Self.mostCharacters)) }
  var canAct: Bool { interfaces.contains(Interface.action) }

  var withoutFocus: Widget {
    var widget = self
    (widget.states[.focused], widget.caret, widget.selection) = (false, nil, nil)
    return widget
  }

  static func firstQueries(about object: Reference) -> [Query] {
    let ask = { object.call($0, of: Interface.accessible) }
    let property = { object.property($0, of: Interface.accessible) }
    return [
      (ask("GetRole"), { $0.role = $1.first?.integer.map { WidgetRole(rawValue: $0) ?? .other } }),
      (object.states, { $0.states = WidgetStates($1) }),
      (property("Name"), { $0.name = $1.text }),
      (property("Description"), { $0.description = $1.text }),
      (property("ChildCount"), { $0.childCount = $1.first?.integer ?? 0 }),
      (ask("GetInterfaces"), { $0.interfaces = $1.first?.list.compactMap(\.text) ?? [] }),
      (
        ask("GetAttributes"),
        { for pair in $1.first?.list ?? [] { $0.attributes[pair[0]?.text ?? ""] = pair[1]?.text } }
      ),
      (ask("GetRelationSet"), { $0.take(relations: $1) }),
    ]
  }

  /// The caret is asked for only if the widget has the focus.
  func secondQueries(about object: Reference, hasFocus: Bool, isOfGTK4: Bool) -> [Query] {
    var queries = childQueries(about: object, oneByOne: isOfGTK4)
    if interfaces.contains(Interface.text) {
      queries.append(
        (object.property("CharacterCount", of: Interface.text), { $0.characterCount = max(0, $1.first?.integer ?? 0) }))
      if hasFocus { queries += Self.caretQueries(about: object) }
    }
    if interfaces.contains(Interface.value) {
      let property = { object.property($0, of: Interface.value) }
      queries += [
        (property("CurrentValue"), { $0.value = $1.first?.real }),
        (property("MinimumValue"), { $0.minimum = $1.first?.real }),
        (property("MaximumValue"), { $0.maximum = $1.first?.real }),
      ]
    }
    if interfaces.contains(Interface.table), !isMarkup {
      queries.append((object.property("NColumns", of: Interface.table), { $0.columnCount = $1.first?.integer ?? 0 }))
    }
    if isMarkup {
      queries.append((object.property("Locale", of: Interface.accessible), { $0.language = $1.first?.text }))
    }
    return queries
  }

  /// GTK 4 gives nothing for a range that ends after the text, so this has to wait for the count.
  func textQueries(about object: Reference) -> [Query] {
    guard characterCount > 0, !isMasked else { return [] }
    let end = Int32(min(characterCount, Self.mostCharacters))
    return [(object.call("GetText", of: Interface.text, .signed(0), .signed(end)), { $0.text = $1.text })]
  }

  /// GTK 4.8's list of a stack's children is wrong.
  private func childQueries(about object: Reference, oneByOne: Bool) -> [Query] {
    guard (1...Self.mostChildren).contains(childCount) else { return [] }
    guard oneByOne else { return [(object.children, { $0.children = $1.references })] }
    return (0..<Int32(childCount)).map { index in
      let call = object.call("GetChildAtIndex", of: Interface.accessible, .signed(index))
      return (call, { $0.children += [Reference($1.first)].compactMap(\.self) })
    }
  }

  private static func caretQueries(about object: Reference) -> [Query] {
    let takeSelection = { (widget: inout Widget, answer: Answer) in
      guard case .values(let ends) = answer, let start = ends[0]?.integer, let end = ends[1]?.integer else { return }
      if min(start, end) >= 0, start != end { widget.selection = min(start, end)..<max(start, end) }
    }
    return [
      (
        object.property("CaretOffset", of: Interface.text),
        { $0.caret = $1.first?.integer.flatMap { $0 < 0 ? nil : $0 } }
      ),
      (object.call("GetSelection", of: Interface.text, .signed(0)), takeSelection),
    ]
  }

  private mutating func take(relations answer: Answer) {
    for entry in answer.first?.list ?? [] {
      guard let relation = entry[0]?.integer.flatMap({ Relation.ofWidgets[$0] }) else { continue }
      relations[relation, default: []] += entry[1]?.list.compactMap(Reference.init) ?? []
    }
  }
}

extension Answer {
  fileprivate var text: String { first?.text?.clipped(toBytes: Limits.textBytes) ?? "" }
}
