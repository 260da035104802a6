import Documents
import Navigation
import Support
import UITree

struct AssetName: StopRule {
  let name = "asset-name"
  let severity = Severity.error
  let summary = "A label is the name of a file, a symbol or a variable."
  let help = "Replace it with words for what it does or shows."

  /// What a label looks like.
  private enum Look {
    /// "hero.png".
    case imageFile
    /// "leaf.circle.fill", as SF Symbols has them.
    case symbol
    /// "loginBtn", "ic_close".
    case widget
    /// "arrow_back". Users' names and folders' are written so too.
    case snakeCase
  }

  private static let imageExtensions = ["png", "jpg", "jpeg", "svg", "gif", "webp", "heic"]
  private static let widgetWords = ["btn", "button", "icon", "img", "ic", "imageview", "lbl", "textfield"]
  /// Common in the names of icons, and in few others.
  private static let iconWords: Set<String> = [
    "arrow", "chevron", "back", "forward", "close", "menu", "more", "search", "add", "delete", "edit", "share",
    "settings", "fill", "circle", "square", "outline", "outlined", "xmark", "checkmark", "ellipsis", "badge", "slash",
  ]

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard let look = look(of: stop) else { return nil }
    let roles = stop.node.roles
    let isPicture = roles.containsAny(of: [.image, .button, .tab])
    let suitsRole = look == .widget || roles[.image] || (isPicture && look != .imageFile && hasIconWord(stop))
    return suitsRole ? "the label is a name from the code; replace it with words for what this does or shows" : nil
  }

  /// Plain text may be about code, and any name may be a user's own.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool {
    switch look(of: stop) {
    case .imageFile: true
    case .symbol: hasIconWord(stop)
    case .widget: stop.node.roles.containsAny(of: [.image, .button])
    case .snakeCase, nil: false
    }
  }

  private func look(of stop: Stop) -> Look? {
    // A link may well be named after a file or a site.
    guard let text = stop.node.label, !text.isPrivate, !stop.node.roles[.link] else { return nil }
    let label = text.shown
    let isOneWordOfCode = label.unicodeScalars.allSatisfy {
      $0.isASCIILetter || $0.isASCIIDigit || "._-@".unicodeScalars.contains($0)
    }
    guard isOneWordOfCode, label.contains(where: \.isLowercase) else { return nil }
    if Self.imageExtensions.contains(label.fileExtension) { return .imageFile }
    let words = words(in: label)
    guard words.count > 1, let first = words.first, let last = words.last else { return nil }
    if label.contains(".") { return label == label.lowercased() && label.first?.isLetter == true ? .symbol : nil }
    // "Hot-button" and "MyIcon" are words and products.
    let startsAsCode = label.first?.isLowercase == true || label.contains("_")
    if startsAsCode, Self.widgetWords.contains(first) || Self.widgetWords.contains(last) { return .widget }
    return label.contains("_") ? .snakeCase : nil
  }

  private func hasIconWord(_ stop: Stop) -> Bool {
    !Self.iconWords.isDisjoint(with: words(in: stop.node.label?.shown ?? ""))
  }

  /// In lower case, parted at marks and at capitals.
  private func words(in label: String) -> [String] {
    let spaced = zip(" " + label, label).map { $0.isLowercase && $1.isUppercase ? " \($1)" : String($1) }
    return spaced.joined().bare.split(separator: " ").map(String.init)
  }
}
