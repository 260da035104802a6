import Documents
import Essentials
import Support
import TreeFormats
import UITree

/// A picture of a screen.
struct Screenshot {
  private enum Format: String, CaseIterable {
    case png, jpeg, webp
  }

  /// The extensions of files that are taken for screenshots, whether or not they can be shown.
  fileprivate static let fileExtensions = usableExtensions + ["avif", "bmp", "gif", "heic", "tif", "tiff"]
  fileprivate static let usableExtensions = ["png", "jpg", "jpeg", "webp"]

  let dataURL: HTML
  /// The part of the screen that it shows, unless that is all of it.
  private(set) var frame: Frame?

  /// `nil` unless the bytes are a whole picture. The content tells its format.
  fileprivate init?(_ bytes: [UInt8]) {
    guard let format = Format.allCases.first(where: { Self.isWhole(bytes, as: $0) }) else { return nil }
    self.init(format, base64: Data(bytes).base64EncodedString())
  }

  fileprivate init(_ picture: PageScreenshot) {
    self.init(.jpeg, base64: picture.base64JPEG)
    frame = picture.frame
  }

  private init(_ format: Format, base64: String) { dataURL = "data:image/\(format.rawValue);base64,\(base64)" }

  private static func isWhole(_ bytes: [UInt8], as format: Format) -> Bool {
    switch format {
    case .png:
      return bytes.starts(with: [0x89] + "PNG\r\n".utf8) && bytes.offset(of: "IEND") != nil
    case .jpeg:
      let (startOfImage, endOfImage): ([UInt8], [UInt8]) = ([0xFF, 0xD8], [0xFF, 0xD9])
      return bytes.starts(with: startOfImage) && bytes.reversed().contains(endOfImage.reversed())
    case .webp:
      let (tag, size, rest) = (bytes.prefix(4), bytes.dropFirst(4).prefix(4), bytes.dropFirst(8))
      let length = size.reversed().reduce(0) { $0 << UInt8.bitWidth + Int($1) }
      return tag.elementsEqual("RIFF".utf8) && rest.starts(with: "WEBP".utf8) && rest.count >= length
    }
  }
}

/// Finds each screen's picture, and notes any that cannot be used.
struct Screenshots {
  private static let megabytesOfOne = 8
  private static let megabytesOfAll = 64

  private(set) var warnings: [Diagnostic] = []
  private var size = 0

  /// A page's own, or else an image with the same name as the dump.
  mutating func find(for dump: Dump, in file: String) -> Screenshot? {
    if let own = dump.screenshot { return Screenshot(own) }
    let stems = [file.withoutFileExtension.fileName, file.fileName]
    let names = ((try? Files.names(in: file.parentFolder)) ?? []).filter {
      stems.contains($0.withoutFileExtension) && Screenshot.fileExtensions.contains($0.fileExtension)
    }
    guard let name = names.first(where: { Screenshot.usableExtensions.contains($0.fileExtension) }) ?? names.first
    else { return nil }
    let path = file.parentFolder.appendingPath(name)
    do {
      guard !dump.hasSecretText else {
        throw refusal("the screen has secret text, which it may show", remedy: "capture the screen without that text")
      }
      return try read(path)
    } catch {
      warnings.append(Diagnostic(error).in(path).harmless)
      return nil
    }
  }

  private mutating func read(_ path: String) throws -> Screenshot {
    guard Files.isRegular(path) else { throw refusal("it is no file", remedy: "put a picture there") }
    let bytes = try Files.read(path)
    guard bytes.count <= .megabytes(Self.megabytesOfOne) else {
      throw refusal("it is over \(Self.megabytesOfOne) MB", remedy: "save it smaller, or as a JPEG")
    }
    guard let screenshot = Screenshot(bytes) else {
      throw refusal("it is not a whole PNG, JPEG or WebP picture", remedy: "save it again as one of those")
    }
    guard size + bytes.count <= .megabytes(Self.megabytesOfAll) else {
      throw refusal("the report has \(Self.megabytesOfAll) MB of them", remedy: "save them smaller, or as JPEGs")
    }
    size += bytes.count
    return screenshot
  }

  private func refusal(_ reason: String, remedy: String) -> Diagnostic {
    Diagnostic("this screenshot is left out, since \(reason)", remedy: remedy)
  }
}
