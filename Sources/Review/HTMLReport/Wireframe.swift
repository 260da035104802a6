import Documents
import Foundation
import Support
import UITree
import Wire

/// A screen drawn from its frames, with the stops numbered in reading order.
struct Wireframe {
  /// The width that the drawing is designed at, whatever unit the frames are in.
  private static let width: Double = 320

  let screen: Screen
  /// The screen's own frame, where the dump has one.
  let bounds: Frame?
  let flagged: Set<Int>

  /// `nil` if there are no frames to draw.
  func render(over screenshot: Screenshot?) -> HTML? {
    let framed = screen.stops.enumerated().compactMap { index, stop in
      stop.node.frame.flatMap { $0.isEmpty ? nil : (index: index, frame: $0) }
    }
    guard let right = framed.map(\.frame.maxX).max(), let bottom = framed.map(\.frame.maxY).max() else { return nil }
    let margin = max(0, framed.map(\.frame.x).min() ?? 0)
    let whole =
      bounds.flatMap { $0.isEmpty ? nil : $0 }
      ?? Frame(x: 0, y: 0, width: max(1, right + margin), height: max(1, bottom + margin))
    let scale = Self.width / whole.width
    let height = whole.height * scale

    let boxes = framed.filter { $0.frame.intersects(whole) }.map { index, frame -> HTML in
      let (x, y) = ((frame.x - whole.x) * scale, (frame.y - whole.y) * scale)
      let (width, height) = (frame.width * scale, frame.height * scale)
      let node = screen.stops[index].node
      let kind = flagged.contains(index) ? "flagged" : node.isControl ? "control" : "plain"
      let caption =
        screenshot == nil && width > 48 ? (node.label ?? node.value ?? node.placeholder)?.shown.prefix(80) : nil
      return """
        <g class="\(kind)" data-stop="\(index + 1)"><rect x="\(x)" y="\(y)" width="\(width)" height="\(height)" rx="4"/>\
        \(caption.map { "<svg x=\"\(x)\" y=\"\(y)\" width=\"\(width - 3)\" height=\"\(height)\"><text x=\"19\" y=\"\(min(height, 36) / 2 + 3.5)\">\(String($0))</text></svg>" as HTML })\
        <circle cx="\(max(8, x + 8))" cy="\(max(8, y + min(height, 36) / 2))" r="7.5"/>\
        <text class="number" x="\(max(8, x + 8))" y="\(max(8, y + min(height, 36) / 2) + 3)">\(index + 1)</text></g>
        """
    }
    let picture: HTML? = screenshot.map {
      "<image href=\"\($0.dataURL)\" width=\"\(Self.width)\" preserveAspectRatio=\"xMinYMin\"/>"
    }
    return """
      <svg class="wireframe\(screenshot == nil ? "" : " pictured")" viewBox="0 0 \(Self.width) \(height)" aria-hidden="true">
      \(picture)\(boxes)</svg>
      """
  }
}

/// An image with the same name as a dump, beside it.
package struct Screenshot {
  private static let types = ["png": "png", "jpg": "jpeg", "jpeg": "jpeg", "webp": "webp"]

  package static var fileExtensions: [String] { Array(types.keys) }

  let dataURL: String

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
