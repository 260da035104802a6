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
  private static let longestFileExtension = 3

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let isImage = stop.node.traits[.image]
    // A link or a row may well be named after a file or a site.
    let isNamedByAuthor = stop.node.isControl && !stop.node.isField && !stop.node.traits[.link]
    guard isImage || isNamedByAuthor, let text = stop.node.label, !text.isPrivate else { return nil }
    let label = text.shown
    let isOneWordOfCode = label.unicodeScalars.allSatisfy {
      $0.isASCIILetter || $0.isASCIIDigit || "._-@".unicodeScalars.contains($0)
    }
    guard isOneWordOfCode, label.contains(where: \.isLowercase) else { return nil }

    let isFile = Self.imageExtensions.contains(label.fileExtension) && (isImage || label.fileExtension != "pdf")
    guard isFile || isSymbolName(label) || isVariableName(label) else { return nil }
    return "the label is a name from the code; replace it with words for what this does or shows"
  }

  /// As SF Symbols has them: "leaf.circle.fill", "arrow.up".
  private func isSymbolName(_ label: String) -> Bool {
    let parts = label.split(separator: ".")
    let arePlain = parts.allSatisfy { $0.allSatisfy(\.isLowercase) || $0.allSatisfy(\.isNumber) }
    let couldBeFile =
      parts.count == 2 && label.fileExtension.count <= Self.longestFileExtension && !label.hasSuffix(".up")
    return parts.count > 1 && arePlain && !couldBeFile && !Self.domains.contains(label.fileExtension)
  }

  /// "close_small", "closeButton", "btn-close".
  private func isVariableName(_ label: String) -> Bool {
    let isSnakeCase = label.contains("_") && label.split(separator: ".").count == 1
    return isSnakeCase
      || Self.widgetWords.contains { word in
        let endsCamelCase = label.hasSuffix(word.prefix(1).uppercased() + word.dropFirst()) && label.count > word.count
        return endsCamelCase || label.hasSuffix("-" + word) || label.hasPrefix(word + "-")
      }
  }
}
