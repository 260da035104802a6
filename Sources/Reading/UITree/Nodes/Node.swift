import SpokenText

/// One element of a user interface, as plain data. docs/trees.md describes each key.
package struct Node: Equatable, Sendable {
  package static let headingLevels: ClosedRange<Int> = 1...9

  // The values of a switch, as UIKit has them.
  package static let offValue: RichText = "0"
  package static let onValue: RichText = "1"
  package static let mixedValue: RichText = "2"

  /// Given by the tree that it is in.
  package internal(set) var identity: NodeID?
  /// What its author calls it. It need not be unique.
  package var id: String?
  package var label: RichText?
  /// A secure field keeps nothing of it but its length.
  package var value: RichText? { didSet { value = secrecy.guarding(value) } }
  /// The traits that say what it is.
  package private(set) var kind: Traits = []
  /// The traits that change as it is used.
  package private(set) var states: Traits = []
  /// It can be raised, and never lowered.
  package private(set) var secrecy: Secrecy = []
  package var role: Role?
  package var children: [Node] = []

  package var container: Container?
  package var grouping: Grouping?
  /// What a tree calls `representation`: it is read in this node's place. It holds one node at most, and is a
  /// list because a struct cannot hold itself.
  package var standIn: [Node] = []
  package var isHidden: Bool = false
  package var isModal: Bool = false
  /// Whether it has the app's own focus.
  package var isFocused: Bool = false

  package var sortPriority: Double = 0
  package var frame: Frame?
  package var direction: Direction?

  package var language: String?
  package var live: Liveness?
  /// Whether any live change inside it has all of it said.
  package var isAtomic: Bool = false
  /// Whether live changes inside it are held back for now.
  package var isBusy: Bool = false
  /// Set if the source could not give all that is in it.
  package var unread: Unread?
  /// Absent, its nearest ancestor's holds.
  package var relevant: Relevances?
  package var sayAs: SayAs?
  package var origin: Origin = Origin()
  /// The rest of its keys, which Node+Extras.swift gives.
  var extras: Extras?

  package init(label: RichText? = nil, value: RichText? = nil, traits: Traits = [], children: [Node] = []) {
    self.label = label
    self.value = value
    self.children = children
    self.traits = traits
  }

  /// Its kind and its states together, with `secureTextField` if it is secure.
  package var traits: Traits {
    get { kind.union(states).union(secrecy.contains(.secure) ? .secure : []) }
    set {
      kind = newValue.subtracting(.states).subtracting(.secure)
      states = newValue.intersection(.states)
      if newValue[.secureTextField] { keepSecret(.secure) }
    }
  }

  /// Raises its secrecy, and guards its own texts to match.
  package mutating func keepSecret(_ added: Secrecy) {
    guard !secrecy.isSuperset(of: added) else { return }
    secrecy.formUnion(added)
    value = secrecy.guarding(value)
    if secrecy.contains(.private) { changeTexts { $0.madePrivate() } }
  }

  package var hasActions: Bool { !actions.isEmpty || !borrowedActions.isEmpty }
  package var allActions: [RichText] { actions + borrowedActions.joined() }

  package var isControl: Bool { traits.containsAny(of: .controls) }
  package var isField: Bool { traits.containsAny(of: .fields) }
  package var isHeading: Bool { traits[.header] || headingLevel != nil }
  /// Whether the Tab key would come to a node of its kind and states.
  package var usuallyTakesTab: Bool { (isControl || traits[.focusable]) && !traits[.notEnabled] }

  /// About how many bytes there are to look through in it, without its children.
  var size: Int {
    func size(_ text: RichText?) -> Int { MemoryLayout<String>.size + (text?.size ?? 0) }
    func size(of name: String?) -> Int { MemoryLayout<String>.size + (name?.utf8.count ?? 0) }
    let ofTexts = size(label) + size(value) + size(hint) + size(placeholder) + size(error) + size(roleDescription)
    let ofExtras = actions.reduce(0) { $0 + size($1) } + content.reduce(0) { $0 + size($1.label) + size($1.value) }
    let ofNames = size(of: id) + size(of: keyboard) + rotors.reduce(0) { $0 + size(of: $1) }
    return ofTexts + ofExtras + ofNames + markup.size
  }

  /// Adds the sizes of this node and all beneath it, but stops once the sum is past the limit.
  func measure(into total: inout Int, upTo limit: Int) {
    total += size
    for child in [standIn, children].joined() {
      guard total <= limit else { return }
      child.measure(into: &total, upTo: limit)
    }
  }

  /// Visits this node and all beneath it, hidden or not, parents first.
  package func forEachNode(_ visit: (Node) throws -> Void) rethrows {
    try visit(self)
    for child in standIn { try child.forEachNode(visit) }
    for child in children { try child.forEachNode(visit) }
  }

  /// Whether this node, or any beneath it, passes the test.
  package func includesNode(where test: (Node) -> Bool) -> Bool {
    test(self) || [standIn, children].joined().contains { $0.includesNode(where: test) }
  }

  /// Changes this node and all beneath it, parents first.
  package mutating func changeEachNode(_ change: (inout Node) -> Void) {
    change(&self)
    for index in standIn.indices { standIn[index].changeEachNode(change) }
    for index in children.indices { children[index].changeEachNode(change) }
  }

  /// Changes each of this node's own texts.
  mutating func changeTexts(_ change: (RichText) -> RichText) {
    label = label.map(change)
    value = value.map(change)
    guard extras != nil else { return }
    hint = hint.map(change)
    placeholder = placeholder.map(change)
    error = error.map(change)
    roleDescription = roleDescription.map(change)
    markup.changeTexts(change)
    actions = actions.map(change)
    content = content.map {
      CustomContent(label: $0.label.map(change), value: $0.value.map(change), isImportant: $0.isImportant)
    }
  }
}
