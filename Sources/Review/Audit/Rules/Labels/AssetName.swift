import Documents
import Support
import UITree

struct AssetName: StopRule {
  let name = "asset-name"
  let severity = Severity.error
  let summary = "A label is the name of a file, a symbol or a variable."

  private static let imageExtensions = ["png", "jpg", "jpeg", "svg", "gif", "webp", "pdf", "heic"]
  private static let domains = [
    "com", "org", "net", "io", "dev", "app", "edu", "gov", "co", "uk", "de", "fr", "es", "cn",
  ]
  private static let widgetWords = ["btn", "button", "icon", "img", "ic", "view", "label", "field", "image"]

  func advice(for stop: Stop, on screen: AuditedScreen) -> String? {
    let isImage = stop.node.traits[.image]
    guard isImage || (stop.node.isControl && !stop.node.isField), stop.bareLabel != nil,
      let label = stop.node.label?.shown,
      label.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "._-@".contains($0)) }),
      label.contains(where: \.isLowercase)
    else { return nil }
    // A link or a row may well be named after a file or a site.
    let isNamedAfterFile = stop.node.traits[.link] && !isImage
    let parts = label.split(separator: ".")
    let isFile = Self.imageExtensions.contains(label.fileExtension) && (isImage || label.fileExtension != "pdf")
    let isSymbol =
      parts.count > 1 && parts.allSatisfy { $0.allSatisfy(\.isLowercase) || $0.allSatisfy(\.isNumber) }
      && !Self.domains.contains(label.fileExtension)
      && (parts.count > 2 || label.fileExtension.count > 3 || label.hasSuffix(".up"))
    let isVariable =
      (label.contains("_") && parts.count == 1)
      || Self.widgetWords.contains { word in
        label.hasSuffix(word.prefix(1).uppercased() + word.dropFirst()) && label.count > word.count
          || label.hasSuffix("-" + word) || label.hasPrefix(word + "-")
      }
    guard !isNamedAfterFile, isFile || isSymbol || isVariable else { return nil }
    return "the label is a name from the code; replace it with words for what this does or shows"
  }
}
