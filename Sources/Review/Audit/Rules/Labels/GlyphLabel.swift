import Navigation
import Support
import UITree

struct GlyphLabel: StopRule {
  let name = "glyph-label"
  let severity = Severity.warning
  let summary = "A label is a symbol, or a character of an icon font."
  let help = "Give it a label that says what it does."
  let guideline = Guideline.nonTextContent
  let cause: Cause? = .label

  /// These symbols are good labels, since their names say what they do.
  private static let keysOfKeypads = Set("+-−=÷%*#./,".unicodeScalars)
  private static let longestCount = 6

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard let label = stop.node.label, !label.isPrivate, stop.node.isControl, !stop.node.roles[.keyboardKey] else {
      return nil
    }
    let scalars = label.shown.unicodeScalars
    let isGlyph = { (scalar: Unicode.Scalar) in
      let isEmoji = scalar.properties.isEmojiPresentation
      return !isEmoji && scalar.properties.generalCategory != .currencySymbol && !Self.keysOfKeypads.contains(scalar)
    }
    // A count on an icon names it no better.
    let isCount = stop.bareLabel.map { $0.count <= Self.longestCount && !$0.contains(where: \.isLetter) } == true
    let isBadged = scalars.first?.isPrivateUse == true && isCount
    guard stop.bareLabel?.isEmpty == true || isBadged, scalars.first.map(isGlyph) == true else { return nil }
    return "a listener hears the symbol's name, or nothing; give it a label that says what it does"
  }

  /// Most readers go on to say its description.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool { stop.node.hint == nil }
}
