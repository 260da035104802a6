import SpokenText

/// The keys that most nodes lack. To set one copies them all, so build a list first and set it once.
extension Node {
  package var hint: RichText? {
    get { extras?.values.hint }
    set { changeExtras { $0.hint = newValue } }
  }

  package var placeholder: RichText? {
    get { extras?.values.placeholder }
    set { changeExtras { $0.placeholder = newValue } }
  }

  package var error: RichText? {
    get { extras?.values.error }
    set { changeExtras { $0.error = newValue } }
  }

  /// The author's own word for what it is, which is said in place of the usual one.
  package var roleDescription: RichText? {
    get { extras?.values.roleDescription }
    set { changeExtras { $0.roleDescription = newValue } }
  }

  package var order: Order {
    get { extras?.values.order ?? .automatic }
    set { changeExtras { $0.order = newValue } }
  }

  package var labelledBy: String? {
    get { extras?.values.labelledBy }
    set { changeExtras { $0.labelledBy = newValue } }
  }

  package var actions: [RichText] {
    get { extras?.values.actions ?? [] }
    set { changeExtras { $0.actions = newValue } }
  }

  /// On a screen: the actions of its ancestors and of the children that it merges. Siblings share the lists.
  var borrowedActions: [[RichText]] {
    get { extras?.values.borrowedActions ?? [] }
    set { changeExtras { $0.borrowedActions = newValue } }
  }

  package var content: [CustomContent] {
    get { extras?.values.content ?? [] }
    set { changeExtras { $0.content = newValue } }
  }

  package var rotors: [String] {
    get { extras?.values.rotors ?? [] }
    set { changeExtras { $0.rotors = newValue } }
  }

  package var keyboard: String? {
    get { extras?.values.keyboard }
    set { changeExtras { $0.keyboard = newValue } }
  }

  package var cell: Cell? {
    get { extras?.values.cell }
    set { changeExtras { $0.cell = newValue } }
  }

  package var headingLevel: Int? {
    get { extras?.values.headingLevel }
    set { changeExtras { $0.headingLevel = newValue } }
  }

  package var position: Position? {
    get { extras?.values.position }
    set { changeExtras { $0.position = newValue } }
  }

  package var markup: Markup {
    get { extras?.values.markup ?? Markup() }
    set { changeExtras { $0.markup = newValue } }
  }

  private mutating func changeExtras(_ change: (inout Extras.Values) -> Void) {
    var values = extras?.values ?? Extras.Values()
    change(&values)
    extras = values == Extras.Values() ? nil : Extras(values)
  }
}

/// Keeps them behind one pointer, since a screen has many nodes and each is copied often.
final class Extras: Equatable, Sendable {
  fileprivate struct Values: Equatable {
    var hint: RichText?
    var placeholder: RichText?
    var error: RichText?
    var roleDescription: RichText?
    var order: Order = .automatic
    var labelledBy: String?
    var actions: [RichText] = []
    var borrowedActions: [[RichText]] = []
    var content: [CustomContent] = []
    var rotors: [String] = []
    var keyboard: String?
    var cell: Cell?
    var headingLevel: Int?
    var position: Position?
    var markup: Markup = Markup()
  }

  fileprivate let values: Values

  fileprivate init(_ values: Values) { self.values = values }

  static func == (left: Extras, right: Extras) -> Bool { left.values == right.values }
}
