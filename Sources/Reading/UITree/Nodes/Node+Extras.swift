import SpokenText
import Support

/// The keys that most nodes lack. To set one copies them all, so build a list first and set it once.
extension Node {
  package var hint: RichText? {
    get { extras?.value.hint }
    set { if newValue != hint { changeExtras { $0.hint = newValue } } }
  }

  package var placeholder: RichText? {
    get { extras?.value.placeholder }
    set { if newValue != placeholder { changeExtras { $0.placeholder = newValue } } }
  }

  package var error: RichText? {
    get { extras?.value.error }
    set { if newValue != error { changeExtras { $0.error = newValue } } }
  }

  /// The author's own word for the role, which is said in place of the usual one.
  package var roleDescription: RichText? {
    get { extras?.value.roleDescription }
    set { if newValue != roleDescription { changeExtras { $0.roleDescription = newValue } } }
  }

  package var order: Order {
    get { extras?.value.order ?? .automatic }
    set { if newValue != order { changeExtras { $0.order = newValue } } }
  }

  package var relations: Relations {
    get { extras?.value.relations ?? Relations() }
    set { if newValue != relations { changeExtras { $0.relations = newValue } } }
  }

  package var actions: [RichText] {
    get { extras?.value.actions ?? [] }
    set { if newValue != actions { changeExtras { $0.actions = newValue } } }
  }

  /// For a stop: the actions of its ancestors and of the children that it merges. Siblings share the lists.
  package var borrowedActions: [[RichText]] {
    get { extras?.value.borrowedActions ?? [] }
    set { if newValue != borrowedActions { changeExtras { $0.borrowedActions = newValue } } }
  }

  package var content: [CustomContent] {
    get { extras?.value.content ?? [] }
    set { if newValue != content { changeExtras { $0.content = newValue } } }
  }

  package var rotors: [String] {
    get { extras?.value.rotors ?? [] }
    set { if newValue != rotors { changeExtras { $0.rotors = newValue } } }
  }

  package var keyboard: String? {
    get { extras?.value.keyboard }
    set { if newValue != keyboard { changeExtras { $0.keyboard = newValue } } }
  }

  /// If `nil`, the nearest ancestor's value applies.
  package var relevant: Relevances? {
    get { extras?.value.relevant }
    set { if newValue != relevant { changeExtras { $0.relevant = newValue } } }
  }

  package var cell: Cell? {
    get { extras?.value.cell }
    set { if newValue != cell { changeExtras { $0.cell = newValue } } }
  }

  package var headingLevel: Int? {
    get { extras?.value.headingLevel }
    set { if newValue != headingLevel { changeExtras { $0.headingLevel = newValue } } }
  }

  /// How deep a tree's item or a tree grid's row is, from 1.
  package var level: Int? {
    get { extras?.value.level }
    set { if newValue != level { changeExtras { $0.level = newValue } } }
  }

  package var position: Position? {
    get { extras?.value.position }
    set { if newValue != position { changeExtras { $0.position = newValue } } }
  }

  /// How many items a list has.
  package var itemCount: Int? {
    get { extras?.value.itemCount }
    set { if newValue != itemCount { changeExtras { $0.itemCount = newValue } } }
  }

  /// Radio buttons that share this are one set, wherever they stand.
  package var setName: String? {
    get { extras?.value.setName }
    set { if newValue != setName { changeExtras { $0.setName = newValue } } }
  }

  package var popup: Popup? {
    get { extras?.value.popup }
    set { if newValue != popup { changeExtras { $0.popup = newValue } } }
  }

  /// A slider's least and greatest values.
  package var range: ClosedRange<Double>? {
    get { extras?.value.range }
    set { if newValue != range { changeExtras { $0.range = newValue } } }
  }

  /// The keys that work the element, as `aria-keyshortcuts` has them.
  package var shortcut: String? {
    get { extras?.value.shortcut }
    set { if newValue != shortcut { changeExtras { $0.shortcut = newValue } } }
  }

  /// The size that a table says it has, where only some of it is drawn.
  package var declaredSize: DeclaredSize {
    get { extras?.value.declaredSize ?? DeclaredSize() }
    set { if newValue != declaredSize { changeExtras { $0.declaredSize = newValue } } }
  }

  /// The attributes that name only ids which the page lacks, each as `aria-labelledby="title"`.
  package var brokenReferences: [String] {
    get { extras?.value.brokenReferences ?? [] }
    set { if newValue != brokenReferences { changeExtras { $0.brokenReferences = newValue } } }
  }

  package var drawn: DrawnText {
    get { extras?.value.drawn ?? DrawnText() }
    set { if newValue != drawn { changeExtras { $0.drawn = newValue } } }
  }

  private mutating func changeExtras(_ change: (inout Extras) -> Void) {
    var changed = extras?.value ?? Extras()
    change(&changed)
    extras = changed == Extras() ? nil : CopyOnWrite(changed)
  }
}

/// The rare keys, which a node that has none of them does not store.
struct Extras: Equatable {
  var hint: RichText?
  var placeholder: RichText?
  var error: RichText?
  var roleDescription: RichText?
  var order: Order = .automatic
  var relations: Relations = Relations()
  var actions: [RichText] = []
  var borrowedActions: [[RichText]] = []
  var content: [CustomContent] = []
  var rotors: [String] = []
  var keyboard: String?
  var relevant: Relevances?
  var cell: Cell?
  var headingLevel: Int?
  var level: Int?
  var position: Position?
  var itemCount: Int?
  var setName: String?
  var popup: Popup?
  var range: ClosedRange<Double>?
  var shortcut: String?
  var declaredSize: DeclaredSize = DeclaredSize()
  var brokenReferences: [String] = []
  var drawn: DrawnText = DrawnText()
}
