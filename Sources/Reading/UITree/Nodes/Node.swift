import SpokenText
import Support

/// One element of a user interface, or one piece of a page's text. A `Tree` knows its parent and its children.
/// docs/trees.md describes each key.
@usableFromInline
package struct Node: Equatable, Sendable {
  /// What stays the same about an element as it is used.
  package struct Kind: Hashable, Sendable {
    let roles: Roles
    let states: States
    let isSecure: Bool
  }

  struct SharedKeys: Equatable {
    var id: String?
    var label: RichText?
    var value: RichText?
    var frame: Frame?
    var language: String?
    var origin = Origin()
    var extras: CopyOnWrite<Extras>?
  }

  package static let headingLevels: ClosedRange<Int> = 1...9

  // The values of a switch, as UIKit has them.
  package static let offValue: RichText = "0"
  package static let onValue: RichText = "1"
  package static let mixedValue: RichText = "2"

  /// `role`, and all that the node counts as besides.
  package private(set) var roles: Roles = []
  package var states: States = []
  package private(set) var role: Role = .generic
  /// Secrecy can be raised, and never lowered.
  package private(set) var secrecy: Secrecy = .open
  /// Absent if the source does not tell.
  package var nameSource: NameSource?
  /// Absent for an app's element, whose platform has chosen what is one element.
  package var flow: Flow?
  package var grouping: Grouping?
  package var isHidden: Bool = false
  package var isModal: Bool = false
  /// Whether the node has the app's own focus.
  package var isFocused: Bool = false
  /// Whether the Tab key comes to the node, where its roles would suggest otherwise.
  package var takesTab: Bool?
  package var direction: Direction?
  package var live: Liveness?
  /// Whether any live change inside the node has all of it said.
  package var isAtomic: Bool = false
  /// Whether live changes inside the node are held back for now.
  package var isBusy: Bool = false
  /// Set if the source could not give all that is in the node.
  package var unread: Unread?
  package var sayAs: SayAs?
  package var sortPriority: Double = 0
  /// The larger keys are behind one pointer, since a node is copied at every stage of reading it.
  var shared: CopyOnWrite<SharedKeys>

  package init(label: RichText? = nil, value: RichText? = nil) {
    shared = CopyOnWrite(SharedKeys(label: label, value: value))
  }

  /// A page's node.
  package init(_ role: Role, flow: Flow, label: RichText? = nil) {
    self.init(label: label)
    (self.role, self.flow, roles) = (role, flow, role.withImplied)
  }

  /// The author's id for the node, which need not be unique.
  package var id: String? {
    get { shared.value.id }
    set { shared.value.id = newValue }
  }

  /// The accessible name. For a text node, the text with its white space.
  package var label: RichText? {
    get { shared.value.label }
    set { if newValue != label { shared.value.label = newValue } }
  }

  /// A secure field keeps nothing of its value but the length.
  package var value: RichText? {
    get { shared.value.value }
    set { shared.value.value = secrecy.guarding(newValue) }
  }

  package var frame: Frame? {
    get { shared.value.frame }
    set { shared.value.frame = newValue }
  }

  package var language: String? {
    get { shared.value.language }
    set { if newValue != language { shared.value.language = newValue } }
  }

  package var origin: Origin {
    get { shared.value.origin }
    set { shared.value.origin = newValue }
  }

  /// The rest of the keys, which Node+Extras.swift gives.
  var extras: CopyOnWrite<Extras>? {
    get { shared.value.extras }
    set { shared.value.extras = newValue }
  }

  /// Replaces some of the node's roles, and keeps the rest.
  package mutating func setRoles(_ new: Roles, among replaced: Roles) {
    roles = roles.subtracting(replaced).union(new)
    if !roles[role] { role = roles.intersection(.specific).first ?? roles.first ?? .generic }
  }

  package mutating func addRole(_ added: Role) { setRoles([added], among: []) }

  /// Raises the node's secrecy, and guards its own texts to match.
  package mutating func keepSecret(_ added: Secrecy) {
    guard !secrecy.isSuperset(of: added) else { return }
    secrecy.formUnion(added)
    value = secrecy.guarding(value)
    if secrecy.contains(.private) { changeTexts { $0.madePrivate() } }
    // Where a password has spaces is part of it.
    if isSecure { (drawn.padding, drawn.wraps) = (Padding(), []) }
  }

  package var kind: Kind {
    Kind(roles: roles.intersection(.elements), states: states.intersection(.lasting.union(.silent)), isSecure: isSecure)
  }

  package var specificRole: Role? { roles.intersection(.specific).first }
  package var htmlControl: Role? { roles.intersection(.htmlControls).first }

  package var hasActions: Bool { !actions.isEmpty || !borrowedActions.isEmpty }
  package var allActions: [RichText] { actions + borrowedActions.joined() }

  package var isSecure: Bool { secrecy.contains(.secure) }
  package var isControl: Bool { roles.containsAny(of: .controls) || isSecure }
  package var isField: Bool { roles.containsAny(of: .fields) || isSecure }
  package var isHeading: Bool { roles[.heading] || headingLevel != nil }
  package var isText: Bool { role == .text || role == .listMarker }

  /// Whether the Tab key would come to a node of these roles and states.
  package var usuallyTakesTab: Bool { (isControl || states[.focusable]) && !states[.disabled] }

  /// Whether the node's children are part of the same run of text as its siblings.
  package var flowsWithText: Bool {
    if roles.containsAny(of: .phrases) { return live == nil }
    if role == .presentation { return flow != .block }
    let isMereWrapper = role == .generic && label == nil && live == nil && !isAtomic && !states[.acceptsFocus]
    return isMereWrapper && flow == .inline
  }

  /// About how many bytes there are to look through in the node.
  package var size: Int {
    func size(_ text: RichText?) -> Int { MemoryLayout<String>.size + (text?.size ?? 0) }
    func size(of name: String?) -> Int { MemoryLayout<String>.size + (name?.utf8.count ?? 0) }
    let ofTexts = size(label) + size(value) + size(hint) + size(placeholder) + size(error) + size(roleDescription)
    let ofExtras = actions.reduce(0) { $0 + size($1) } + content.reduce(0) { $0 + size($1.label) + size($1.value) }
    let ofNames = size(of: id) + size(of: keyboard) + rotors.reduce(0) { $0 + size(of: $1) }
    return ofTexts + ofExtras + ofNames + drawn.size
  }

  /// Changes each of the node's own texts.
  mutating func changeTexts(_ change: (RichText) -> RichText) {
    label = label.map(change)
    value = value.map(change)
    guard extras != nil else { return }
    hint = hint.map(change)
    placeholder = placeholder.map(change)
    error = error.map(change)
    roleDescription = roleDescription.map(change)
    drawn.changeTexts(change)
    actions = actions.map(change)
    content = content.map {
      CustomContent(label: $0.label.map(change), value: $0.value.map(change), isImportant: $0.isImportant)
    }
  }
}

extension String {
  /// Starts an id that a browser gave and no author did. Such an id holds only while that page is open.
  package static let transientIDMark: String = "@"

  package var isTransientID: Bool { hasPrefix(Self.transientIDMark) && dropFirst().first?.isNumber == true }
}
