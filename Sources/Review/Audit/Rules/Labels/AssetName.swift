import Documents
import Navigation
import Support
import UITree

struct AssetName: StopRule {
  let name = "asset-name"
  let severity = Severity.error
  let summary = "A label is the name of a file, a symbol or a variable."
  let help = "Replace it with words for what it does or shows."
  let guideline = Guideline.nonTextContent
  let cause: Cause? = .label

  private enum Certainty {
    case sure, doubtful
  }

  private static let imageExtensions = ["png", "jpg", "jpeg", "svg", "gif", "webp", "heic"]
  private static let topLevelDomains = ["com", "org", "net", "edu", "gov", "io", "dev"]
  /// A name in code has one of these, and the name of a user or a product has not.
  private static let widgetWords: Set<String> = [
    "btn", "button", "icon", "img", "ic", "imageview", "lbl", "textfield", "drawable", "a11y",
  ]
  /// The keys of localized strings end in these.
  private static let keyEndings: Set<String> = [
    "title", "subtitle", "label", "text", "hint", "message", "description", "placeholder", "header", "action", "cell",
  ]
  /// Common in the names of icons and pictures, and in few others.
  private static let assetWords: Set<String> = [
    "arrow", "chevron", "back", "forward", "close", "menu", "more", "search", "add", "delete", "edit", "share",
    "settings", "fill", "circle", "square", "outline", "outlined", "xmark", "checkmark", "ellipsis", "badge", "slash",
    "background", "bg", "hero", "banner", "placeholder", "thumbnail", "logo", "illustration", "image", "onboarding",
  ]
  /// With these, hyphens join a phrase: "mother-in-law", "back-to-school".
  private static let linkingWords: Set<String> = ["a", "and", "by", "for", "in", "of", "on", "the", "to", "up", "out"]

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard certainty(about: stop) != nil else { return nil }
    return stop.node.label?.shown == stop.node.id && stop.node.origin.entry != nil
      ? "the string is its own key, so a listener hears a name from the code; give it a text"
      : "the label is a name from the code; replace it with words for what this does or shows"
  }

  func isSure(of stop: Stop, in context: AuditContext) -> Bool { certainty(about: stop) == .sure }

  /// `nil` if the label passes. Plain text may be about code, and any name may be a user's own.
  private func certainty(about stop: Stop) -> Certainty? {
    let node = stop.node
    // A link may well be named after a file or a site.
    guard let label = node.label, !label.isPrivate, !node.roles[.link], !node.roles[.keyboardKey] else { return nil }
    let isAccessibleName = node.origin.entry?.isAccessibilityLabel == true
    let isImage = node.roles[.image] || isAccessibleName
    let isPicture = isImage || node.roles.containsAny(of: [.button, .tab])
    let text = label.shown
    // iOS makes "toolbar top flag@3x" of a file's name.
    if ["@2x", "@3x"].contains(where: text.hasSuffix) { return isPicture ? .sure : .doubtful }
    if Self.imageExtensions.contains(text.fileExtension), !text.contains(" ") {
      return node.roles[.image] ? .sure : isAccessibleName ? .doubtful : nil
    }
    if Self.topLevelDomains.contains(text.fileExtension), text.count(where: "._".contains) == 1 { return nil }
    // A row's label is followed by the texts in it.
    guard let name = Identifier(String(text.split(separator: ", ").first ?? "")) else { return nil }

    let has = { (words: Set<String>) in !words.isDisjoint(with: name.words) }
    let isKey = name.words.last.map(Self.keyEndings.contains) == true
    if node.origin.entry != nil, text == node.id, [.dotted, .snake].contains(name.style) {
      return isKey || name.words.count > 2 ? .doubtful : nil
    }
    switch name.style {
    case .dotted:
      // "leaf.circle.fill", as SF Symbols has them.
      if isPicture, has(Self.assetWords) { return .sure }
      return isImage || isKey ? .doubtful : nil
    case .snake, .camel:
      if has(Self.widgetWords) { return isPicture ? .sure : .doubtful }
      let couldBeUser = name.style == .snake || name.words.count > 2
      return isKey || (isPicture && has(Self.assetWords)) || (isImage && couldBeUser) ? .doubtful : nil
    case .kebab:
      guard !has(Self.linkingWords) else { return nil }
      if has(Self.widgetWords) { return isPicture ? .sure : .doubtful }
      return (isPicture && has(Self.assetWords)) || (isImage && name.words.count > 2) ? .doubtful : nil
    // "MyIcon" and "WebView" are products.
    case .pascal: return isImage && (has(Self.assetWords) || has(Self.widgetWords)) ? .doubtful : nil
    }
  }
}

/// Several words that are written as one, as code writes them.
private struct Identifier {
  enum Style {
    case dotted, snake, kebab, camel, pascal
  }

  let style: Style
  /// In lower case.
  let words: [String]

  init?(_ text: String) {
    guard text.allBytes({ $0.isLowercase || $0.isUppercase || $0.isDigit || "._-".utf8.contains($0) }),
      let first = text.utf8.first, first.isLowercase || first.isUppercase, text.last?.isPunctuation == false
    else { return nil }
    let spaced = zip(" " + text, text).map { $0.isLowercase && $1.isUppercase ? " \($1)" : String($1) }
    words = spaced.joined().bare.split(separator: " ").map(String.init)
    style =
      text.contains(".")
      ? .dotted : text.contains("_") ? .snake : text.contains("-") ? .kebab : first.isLowercase ? .camel : .pascal
    // "Hot-button" is a word, and so are "Node.js" and "iPhone".
    let isWord = [.dotted, .kebab].contains(style) ? first.isUppercase : style == .camel && words[0].count == 1
    guard words.count > 1, !isWord else { return nil }
  }
}
