/// What a rule rests on: a success criterion of WCAG 2.2, or Apple's guidance where WCAG has none.
package struct Guideline: Sendable {
  package let name: String
  package let address: String

  static let nonTextContent = Guideline(wcag: "1.1.1", "non-text-content")
  static let infoAndRelationships = Guideline(wcag: "1.3.1", "info-and-relationships")
  static let meaningfulSequence = Guideline(wcag: "1.3.2", "meaningful-sequence")
  static let keyboard = Guideline(wcag: "2.1.1", "keyboard")
  static let noKeyboardTrap = Guideline(wcag: "2.1.2", "no-keyboard-trap")
  static let bypassBlocks = Guideline(wcag: "2.4.1", "bypass-blocks")
  static let pageTitled = Guideline(wcag: "2.4.2", "page-titled")
  static let focusOrder = Guideline(wcag: "2.4.3", "focus-order")
  static let linkPurpose = Guideline(wcag: "2.4.9", "link-purpose-link-only")
  static let headingsAndLabels = Guideline(wcag: "2.4.6", "headings-and-labels")
  static let labelInName = Guideline(wcag: "2.5.3", "label-in-name")
  static let targetSize = Guideline(wcag: "2.5.5", "target-size-enhanced")
  static let errorIdentification = Guideline(wcag: "3.3.1", "error-identification")
  static let labelsOrInstructions = Guideline(wcag: "3.3.2", "labels-or-instructions")
  static let nameRoleValue = Guideline(wcag: "4.1.2", "name-role-value")
  static let statusMessages = Guideline(wcag: "4.1.3", "status-messages")
  static let voiceOver = Guideline(
    name: "Apple's VoiceOver guidelines",
    address: "https://developer.apple.com/design/human-interface-guidelines/voiceover")
}

extension Guideline {
  private init(wcag number: String, _ page: String) {
    self.init(name: "WCAG \(number)", address: "https://www.w3.org/WAI/WCAG22/Understanding/\(page)")
  }
}
