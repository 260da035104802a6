import Documents

/// What an element is and what state it is in: UIKit's traits, those VoiceOver also words, and a few that only Android
/// and the web have.
package enum Trait: UInt64, CaseIterable, Sendable {
  case button, link, header, image, searchField, adjustable, selected, notEnabled, staticText, keyboardKey
  case updatesFrequently, playsSound, startsMediaSession, summaryElement, allowsDirectInteraction, causesPageTurn
  case tabBar, switchButton, backButton, tabBarItem, textEntry, secureTextField, textArea, isEditing
  case checkbox, radio, comboBox, menuItem, progress, checked, mixed, pressed, expanded, collapsed, required, invalid
  case clickable, longClickable, readOnly, hasPopup, toggleButton

  package var name: String { Self.names[Int(rawValue)] }

  package static let names: [String] = allCases.map { "\($0)" }
}

/// A set of traits in one machine word, since every node has one.
package struct Traits: Hashable, Sendable, ExpressibleByArrayLiteral {
  private var bits: UInt64 = 0

  package init(arrayLiteral traits: Trait...) { self.init(traits) }

  package init(_ traits: [Trait]) {
    for trait in traits { self[trait] = true }
  }

  package subscript(trait: Trait) -> Bool {
    get { bits & 1 << trait.rawValue != 0 }
    set { bits = newValue ? bits | 1 << trait.rawValue : bits & ~(1 << trait.rawValue) }
  }

  package var isEmpty: Bool { bits == 0 }
  package var members: [Trait] { Trait.allCases.filter { self[$0] } }

  package func containsAny(of other: Traits) -> Bool { bits & other.bits != 0 }
  package func subtracting(_ other: Traits) -> Traits { Traits(bits: bits & ~other.bits) }
  package func union(_ other: Traits) -> Traits { Traits(bits: bits | other.bits) }
  package func intersection(_ other: Traits) -> Traits { Traits(bits: bits & other.bits) }
  package mutating func formUnion(_ other: Traits) { bits |= other.bits }

  private init(bits: UInt64) { self.bits = bits }
}

extension Traits {
  /// Can be typed in.
  package static let fields: Traits = [.textEntry, .secureTextField, .textArea, .searchField]

  /// Can be activated, adjusted or typed in.
  package static let controls: Traits = [
    .button, .link, .adjustable, .keyboardKey, .switchButton, .backButton, .tabBarItem, .checkbox, .radio, .comboBox,
    .menuItem, .clickable, .longClickable, .toggleButton, .textEntry, .secureTextField, .textArea, .searchField,
  ]

  /// Change as the element is used, so they say nothing about which element it is.
  package static let states: Traits = [
    .selected, .notEnabled, .isEditing, .checked, .mixed, .pressed, .expanded, .collapsed, .invalid,
  ]

  /// States that are part of what an element is, and last until its kind is given anew.
  static let lastingStates: Traits = [.required, .readOnly, .hasPopup]

  static let secure: Traits = [.secureTextField]

  /// Have no word in any style.
  static let silent: Traits = [
    .staticText, .updatesFrequently, .playsSound, .startsMediaSession, .summaryElement, .allowsDirectInteraction,
    .causesPageTurn, .tabBar,
  ]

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
