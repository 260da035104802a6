import Documents
import Essentials
import LibC
import Support
import TreeFormats

/// A page that stands in the place of a file.
package enum PageSource: Sendable {
  case url(String)
  case file(String)
  /// Whatever a running browser shows now.
  case shown(in: BrowserAddress)

  package static let fileExtensions: [String] = ["html", "htm", "xhtml"]

  /// `nil` for anything but an address or an HTML file. A dump is still a dump, whatever its name ends in.
  package init?(operand: String) {
    if operand.isAddress {
      self = .url(operand)
    } else if Self.fileExtensions.contains(operand.fileExtension), !Files.isFolder(operand), !Self.isDump(operand) {
      self = .file(operand)
    } else {
      return nil
    }
  }

  /// For messages and findings. An address loses its credentials.
  package var name: String {
    switch self {
    case .url(let url): url.withoutCredentials
    case .file(let path): path
    case .shown(let address): address.name
    }
  }

  /// What a browser is to load.
  func url() throws -> String? {
    switch self {
    case .url(let url): return url
    case .file(let path):
      guard access(path, R_OK) == 0 else { throw Files.failure("read", path) }
      return URL(filePath: path.absolutePath).absoluteString
    case .shown: return nil
    }
  }

  private static func isDump(_ path: String) -> Bool {
    guard Files.isRegular(path), let text = try? Files.readText(path) else { return false }
    let lowercased = text.map(\.lowercased)
    let isHTML = ["<!doctype html", "<html", "<body", "<script", "<p>", "<div"].contains {
      lowercased.offset(of: $0) != nil
    }
    let opensAsJSON = text.first { !$0.isBlank } == UInt8(ascii: "{")
    return (opensAsJSON || !isHTML) && (try? Detector().contents(of: text)) != nil
  }
}
