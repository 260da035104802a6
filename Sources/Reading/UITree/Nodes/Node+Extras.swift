import SpokenText

/// The keys that most nodes lack.
extension Node {
  package var hint: RichText? {
    get { extras.read { $0.hint } }
    set { extras.change { $0.hint = newValue } }
  }

  package var placeholder: RichText? {
    get { extras.read { $0.placeholder } }
    set { extras.change { $0.placeholder = newValue } }
  }

  package var error: RichText? {
    get { extras.read { $0.error } }
    set { extras.change { $0.error = newValue } }
  }

  /// The author's own word for what it is, which is said in place of the usual one.
  package var roleDescription: RichText? {
    get { extras.read { $0.roleDescription } }
    set { extras.change { $0.roleDescription = newValue } }
  }

  package var order: Order {
    get { extras.read { $0.order } }
    set { extras.change { $0.order = newValue } }
  }

  package var labelledBy: String? {
    get { extras.read { $0.labelledBy } }
    set { extras.change { $0.labelledBy = newValue } }
  }

  package var actions: [RichText] {
    get { extras.read { $0.actions } }
    set { extras.change { $0.actions = newValue } }
  }

  /// On a screen: the actions of its ancestors and of the children that it merges. Siblings share the lists.
  var borrowedActions: [[RichText]] {
    get { extras.read { $0.borrowedActions } }
    set { extras.change { $0.borrowedActions = newValue } }
  }

  package var content: [CustomContent] {
    get { extras.read { $0.content } }
    set { extras.change { $0.content = newValue } }
  }

  package var rotors: [String] {
    get { extras.read { $0.rotors } }
    set { extras.change { $0.rotors = newValue } }
  }

  package var keyboard: String? {
    get { extras.read { $0.keyboard } }
    set { extras.change { $0.keyboard = newValue } }
  }

  package var cell: Cell? {
    get { extras.read { $0.cell } }
    set { extras.change { $0.cell = newValue } }
  }

  package var headingLevel: Int? {
    get { extras.read { $0.headingLevel } }
    set { extras.change { $0.headingLevel = newValue } }
  }

  package var position: Position? {
    get { extras.read { $0.position } }
    set { extras.change { $0.position = newValue } }
  }

  package var markup: Markup {
    get { extras.read { $0.markup } }
    set { extras.change { $0.markup = newValue } }
  }
}

/// Keeps them behind one pointer, since a screen has many nodes and each is copied often.
struct Extras: Equatable, Sendable {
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

  private enum Storage: Equatable {
    case absent
    /// They are never all as they start.
    indirect case present(Values)
  }

  private var storage = Storage.absent

  var isAbsent: Bool { if case .absent = storage { true } else { false } }

  @inline(__always)
  fileprivate func read<Value>(_ part: (Values) -> Value) -> Value {
    if case .present(let values) = storage { part(values) } else { part(Values()) }
  }

  fileprivate mutating func change(_ edit: (inout Values) -> Void) {
    var values = read { $0 }
    edit(&values)
    storage = values == Values() ? .absent : .present(values)
  }
}
