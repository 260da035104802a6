import Documents
import Foundation
import Wire

/// A picture of a screen.
package struct Screenshot {
  private static let types = ["png": "png", "jpg": "jpeg", "jpeg": "jpeg", "webp": "webp"]

  package static var fileExtensions: [String] { Array(types.keys) }

  let dataURL: String

  init(base64JPEG: String) { dataURL = "data:image/jpeg;base64," + base64JPEG }

  /// An image with the same name as a dump.
  init?(beside file: String) {
    let stems = [file.withoutFileExtension.fileName, file.fileName]
    let names = (try? Files.names(in: file.parentFolder)) ?? []
    guard
      let name = names.first(where: { stems.contains($0.withoutFileExtension) && Self.types[$0.fileExtension] != nil }),
      let type = Self.types[name.fileExtension], let bytes = try? Files.read(file.parentFolder.appendingPath(name))
    else { return nil }
    dataURL = "data:image/\(type);base64," + Data(bytes).base64EncodedString()
  }
}
