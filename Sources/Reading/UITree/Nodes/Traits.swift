import Support

/// What an element is and what state it is in: UIKit's traits, those VoiceOver also words, and a few that only Android
/// and the web have.
package enum Trait: Int, NumberedKeyword {
  case button, link, header, image, searchField, adjustable, selected, notEnabled, staticText, keyboardKey
  case updatesFrequently, playsSound, startsMediaSession, summaryElement, allowsDirectInteraction, causesPageTurn
  case tabBar, switchButton, backButton, tabBarItem, textEntry, secureTextField, textArea, isEditing
  case checkbox, radio, comboBox, menuItem, progress, checked, mixed, pressed, expanded, collapsed, required, invalid
  case clickable, longClickable, readOnly, hasPopup, toggleButton, focusable, sortedAscending, sortedDescending
  case current, currentPage, currentStep, currentLocation, currentDate, currentTime

  package static let names: [String] = caseNames
}

package typealias Traits = KeywordSet<Trait>

extension Traits {
  /// Can be typed in.
  package static let fields: Traits = [.textEntry, .secureTextField, .textArea, .searchField]

  /// Can be activated, adjusted or typed in.
  package static let controls: Traits = [
    .button, .link, .adjustable, .keyboardKey, .switchButton, .backButton, .tabBarItem, .checkbox, .radio, .comboBox,
    .menuItem, .clickable, .longClickable, .toggleButton, .textEntry, .secureTextField, .textArea, .searchField,
  ]

  /// What a desktop reader's key for the next form field comes to, which is buttons too.
  static let formFields: Traits = controls.subtracting([.link, .tabBarItem, .menuItem, .clickable, .longClickable])

  /// Change as the element is used, so they say nothing about which element it is.
  package static let states: Traits = [
    .selected, .notEnabled, .isEditing, .checked, .mixed, .pressed, .expanded, .collapsed, .invalid,
    .sortedAscending, .sortedDescending, .current, .currentPage, .currentStep, .currentLocation, .currentDate,
    .currentTime,
  ]

  /// States that are part of what an element is, and last until its kind is given anew.
  static let lastingStates: Traits = [.required, .readOnly, .hasPopup]

  static let secure: Traits = [.secureTextField]

  /// Have no word in any style.
  static let silent: Traits = [
    .staticText, .updatesFrequently, .playsSound, .startsMediaSession, .summaryElement, .allowsDirectInteraction,
    .causesPageTurn, .tabBar, .focusable,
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
