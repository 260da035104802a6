import Documents

/// A node of a screen that is built in code. Its properties are the keys of a tree in a file.
///
///     let pay = Element("Pay", value: "$19.99", traits: [.button])
///     #expect(try Transcript([pay]).stops[0].text == "Pay, $19.99, button")
public struct Element: Sendable {
  /// A role or a state. Any name that a tree takes can be given as a string.
  public struct Trait: ExpressibleByStringLiteral, Hashable, Sendable {
    let name: String

    /// A trait by its name, such as `"keyboardKey"`.
    public init(stringLiteral name: String) { self.name = name }

    public static let button: Trait = "button"
    public static let link: Trait = "link"
    public static let header: Trait = "header"
    public static let image: Trait = "image"
    public static let adjustable: Trait = "adjustable"
    public static let toggle: Trait = "toggle"
    public static let tab: Trait = "tab"
    public static let textField: Trait = "textField"
    public static let secureTextField: Trait = "secure"
    public static let searchField: Trait = "searchField"
    public static let checkbox: Trait = "checkbox"
    public static let checked: Trait = "checked"
    public static let selected: Trait = "selected"
    public static let notEnabled: Trait = "notEnabled"
    /// Nothing beside the element can be reached.
    public static let modal: Trait = "modal"
  }

  /// What a listener is told of on the way into an element's children.
  public enum Container: String, Sendable {
    case group, list, series, tabBar, table, landmark, dialog, alert
  }

  public var label: String?
  public var value: String?
  public var traits: [Trait]
  public var hint: String?
  public var id: String?
  /// The names of its custom actions.
  public var actions: [String]
  /// Its custom content, which waits in a rotor.
  public var content: KeyValuePairs<String, String>
  /// A BCP 47 tag, which its children inherit.
  public var language: String?
  public var container: Container?
  /// In reading order.
  public var children: [Element]
  private let line: Int

  /// Creates an element. A finding about it has the line on which it was created.
  public init(
    _ label: String? = nil, value: String? = nil, traits: [Trait] = [], hint: String? = nil, id: String? = nil,
    actions: [String] = [], content: KeyValuePairs<String, String> = [:], language: String? = nil,
    container: Container? = nil, children: [Element] = [], line: Int = #line
  ) {
    (self.label, self.value, self.traits, self.hint, self.id) = (label, value, traits, hint, id)
    (self.actions, self.content, self.language) = (actions, content, language)
    (self.container, self.children, self.line) = (container, children, line)
  }

  var json: JSON {
    var json: JSON = [
      "label": .string(label), "value": .string(value), "traits": .list(traits.map { .string($0.name) }),
      "hint": .string(hint), "id": .string(id), "actions": .list(actions.map(JSON.string)),
      "content": .list(content.map { ["label": .string($0), "value": .string($1)] }), "language": .string(language),
      "container": .string(container?.rawValue), "children": .list(children.map(\.json)),
    ]
    json.line = line
    return json
  }
}
