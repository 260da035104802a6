import Documents
import SpokenText
import Support
import UITree

/// A role or a state, as the stored format and the phones' dumps name them: UIKit's traits, those that VoiceOver also
/// words, and a few that only Android and the web have.
package enum Trait: Int, NumberedKeyword {
  case button, link, header, image, searchField, adjustable, selected, notEnabled, staticText, keyboardKey
  case updatesFrequently, playsSound, startsMediaSession, summaryElement, allowsDirectInteraction, causesPageTurn
  case tabBar, switchButton, backButton, tabBarItem, textEntry, secureTextField, textArea, isEditing
  case checkbox, radio, comboBox, menuItem, progress, checked, mixed, pressed, expanded, collapsed, required, invalid
  case clickable, longClickable, readOnly, hasPopup, toggleButton, focusable, sortedAscending, sortedDescending
  case current, currentPage, currentStep, currentLocation, currentDate, currentTime

  package static let names: [String] = caseNames

  var role: Role? { Self.roles[self] }
  /// `secureTextField` is neither a role nor a state, but a node's secrecy.
  var state: State? { Self.states[self] }

  private static let roles = table([
    .header: Role.heading, .searchField: .searchbox, .switchButton: .switch, .tabBarItem: .tab, .textEntry: .textbox,
    .comboBox: .combobox, .menuItem: .menuitem, .progress: .progressbar,
  ])
  private static let states = table([.notEnabled: State.disabled, .isEditing: .editing])

  /// Any trait that is not listed stands for its namesake, if it has one.
  private static func table<Meaning: Keyword>(_ renamed: [Trait: Meaning]) -> KeywordTable<Trait, Meaning> {
    allCases.reduce(into: KeywordTable()) { $0[$1] = renamed[$1] ?? Meaning(name: $1.name) }
  }
}

package typealias Traits = KeywordSet<Trait>

extension Traits {
  static let controls = Traits(Trait.allCases.filter { $0.role.map { Roles.controls[$0] } ?? ($0 == .secureTextField) })

  /// These change as an element is used.
  package static let changing: Traits = Traits(roles: [], states: .changing, isSecure: false)

  init(roles: Roles, states: States, isSecure: Bool) {
    self.init(
      Trait.allCases.filter { trait in trait.role.map { roles[$0] } ?? trait.state.map { states[$0] } ?? isSecure })
  }

  var roles: Roles { compactMap(\.role) }
  var states: States { compactMap(\.state) }

  /// The traits that a name stands for, as people type it: `Button`, `.isButton`, `heading`, `disabled`.
  package init?(named written: String) {
    if let exact = Self.byName[written] {
      self = exact
      return
    }
    let name = String(written.trimmed.split(separator: ".").last ?? "").foldedKeyword
    let prefix = ["is", "uiaccessibilitytrait"].first(where: name.hasPrefix) ?? ""
    guard let traits = Self.byName[name] ?? Self.byName[String(name.dropFirst(prefix.count))] else { return nil }
    self = traits
  }

  private static let byName: [String: Traits] = Trait.allCases.reduce(into: aliases) { table, trait in
    table[trait.name.foldedKeyword] = [trait]
    table[trait.name] = [trait]
  }

  private static let aliases: [String: Traits] = [
    "heading": [.header], "disabled": [.notEnabled], "dimmed": [.notEnabled], "toggle": [.button, .switchButton],
    "switch": [.button, .switchButton], "slider": [.adjustable], "tab": [.tabBarItem], "text": [.staticText],
    "textfield": [.textEntry], "secure": [.textEntry, .secureTextField], "editing": [.isEditing],
    "radiobutton": [.radio], "none": [],
  ]
}

extension Traits {
  /// A name that stands for no trait.
  package struct Unknown {
    fileprivate let name: String
    fileprivate let line: Int?

    package var warning: Diagnostic { .unknown("trait", name, among: Trait.names, line: line) }
    /// SwiftUI has as a trait what a node has as its `modal`.
    var isModal: Bool { ["modal", "ismodal"].contains(String(name.split(separator: ".").last ?? "").foldedKeyword) }
    package var secrecy: Secrecy { Secrecy(meantBy: name) }
  }

  /// Reads a list of names, or one string of them with commas between.
  package init(json: JSON, onUnknown: (Unknown) -> Void) throws {
    self.init()
    for item in json.asList {
      let written = try item.asString("traits")
      let names = written.utf8.contains(UInt8(ascii: ",")) ? written.split(separator: ",").map(String.init) : [written]
      for name in names.lazy.map(\.trimmed) where !name.isEmpty {
        if let named = Traits(named: name) {
          formUnion(named)
        } else {
          let unknown = Unknown(name: name, line: json.line)
          if unknown.secrecy.contains(.secure) { self[.secureTextField] = true }
          onUnknown(unknown)
        }
      }
    }
  }

  /// The traits that a dump names. The private ones that it also names are of no use, and are passed over.
  init(dumped names: [String]) {
    self.init()
    for name in names { formUnion(Traits(named: name) ?? []) }
  }

  package var json: JSON? { .list(members.map(JSON.keyword)) }
}

extension Node {
  package var traits: Traits {
    get { Traits(roles: roles, states: states, isSecure: isSecure) }
    set {
      setRoles(newValue.roles, among: .elements)
      states = newValue.states.union(states.intersection(.details))
      if newValue[.secureTextField] { keepSecret(.secure) }
    }
  }
}

extension Node.Change {
  /// States alone leave a node's roles as they are.
  package var traits: Traits? {
    get { states.map { Traits(roles: roles ?? [], states: $0, isSecure: makesSecure) } }
    set {
      (states, makesSecure) = (newValue?.states, newValue?[.secureTextField] == true)
      let namesKind = makesSecure || newValue?.roles.isEmpty == false || states?.containsAny(of: .silent) == true
      roles = namesKind ? newValue?.roles : nil
    }
  }
}

extension Branch {
  package init(label: RichText? = nil, value: RichText? = nil, traits: Traits = [], children: [Branch] = []) {
    self.init(Node(label: label, value: value), children: children)
    node.traits = traits
  }
}
