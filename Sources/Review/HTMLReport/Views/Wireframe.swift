import Audit
import Navigation
import Support
import UITree

/// A screen drawn from its frames, with the stops numbered in reading order.
struct Wireframe {
  /// The widths that the drawing is designed at, whatever unit the frames are in.
  private static let phoneWidth: Double = 320
  private static let desktopWidth: Double = 640
  /// In CSS pixels.
  private static let widestPhonePage: Double = 600

  /// The circle with a stop's number in it.
  private enum Badge {
    static let radius = 7.5
    static let inset: Double = 8
    /// In a box that is taller than this, the badge stays near the top.
    static let tallestRow: Double = 36
    static let baselineDrop: Double = 3
  }

  private enum Caption {
    static let narrowestBox: Double = 48
    static let mostCharacters = 80
    static let left = 19
    static let rightMargin: Double = 3
    static let baselineDrop = 3.5
  }

  let screen: Screen
  /// The worst finding at each stop that has any.
  let flagged: [Int: Severity]

  /// `nil` if there are no frames to draw.
  func render(over screenshot: Screenshot?) -> HTML? {
    let framed = screen.stops.enumerated().compactMap { index, stop in
      stop.node.frame.flatMap { $0.isEmpty ? nil : (index: index, frame: $0) }
    }
    guard let right = framed.map(\.frame.maxX).max(), let bottom = framed.map(\.frame.maxY).max() else { return nil }
    let margin = max(0, framed.map(\.frame.x).min() ?? 0)
    let whole =
      screen.tree.root.node.frame.flatMap { $0.isEmpty ? nil : $0 }
      ?? Frame(x: 0, y: 0, width: max(1, right + margin), height: max(1, bottom + margin))
    let isWide =
      screen.platform == .web
      ? whole.width > Self.widestPhonePage : whole.width > max(whole.height, Self.widestPhonePage)
    let width = isWide ? Self.desktopWidth : Self.phoneWidth
    let scale = width / whole.width
    let height = whole.height * scale

    let scaled = { (frame: Frame) in
      Frame(
        x: (frame.x - whole.x) * scale, y: (frame.y - whole.y) * scale, width: frame.width * scale,
        height: frame.height * scale)
    }
    let pictured = screenshot.map { $0.frame ?? whole }
    // The smallest last, so that the pointer can reach a box that is inside another.
    let shown = framed.filter { $0.frame.intersects(whole) }.sorted { $0.frame.area > $1.frame.area }
    let boxes = shown.map { box(for: $0, in: scaled($1), isPictured: pictured?.intersects($1) == true) }
    let picture: HTML? = screenshot.map {
      let place = scaled($0.frame ?? whole)
      return """
        <image href="\($0.dataURL)" x="\(place.x)" y="\(place.y)" width="\(place.width)" preserveAspectRatio="xMinYMin"/>
        """
    }
    return """
      <div class="picture\(isWide ? " wide" : "")" aria-hidden="true" tabindex="-1">
      <svg class="wireframe" viewBox="0 0 \(width) \(height)">
      \(picture)\(boxes)</svg></div>
      """
  }

  private func box(for stop: Int, in frame: Frame, isPictured: Bool) -> HTML {
    let node = screen.stops[stop].node
    let kind = flagged[stop]?.name ?? (node.isControl ? "control" : "plain")
    let middle = min(frame.height, Badge.tallestRow) / 2
    // Over a picture, the badge stands beside the words that are drawn there.
    let badge = (
      x: max(Badge.inset, frame.x + (isPictured ? -Badge.inset : Badge.inset)), y: max(Badge.inset, frame.y + middle)
    )
    return """
      <g class="\(kind)\(isPictured ? " pictured" : "")" data-stop="\(stop + 1)">\
      <rect x="\(frame.x)" y="\(frame.y)" width="\(frame.width)" height="\(frame.height)" rx="4"/>\
      \(isPictured ? nil : caption(for: node, in: frame, level: middle))\
      <circle cx="\(badge.x)" cy="\(badge.y)" r="\(Badge.radius)"/>\
      <text class="number" x="\(badge.x)" y="\(badge.y + Badge.baselineDrop)">\(stop + 1)</text></g>
      """
  }

  /// A nested `<svg>` clips the caption to its box.
  private func caption(for node: Node, in frame: Frame, level: Double) -> HTML? {
    guard frame.width > Caption.narrowestBox, let text = node.label ?? node.value ?? node.placeholder else {
      return nil
    }
    return """
      <svg x="\(frame.x)" y="\(frame.y)" width="\(frame.width - Caption.rightMargin)" height="\(frame.height)">\
      <text x="\(Caption.left)" y="\(level + Caption.baselineDrop)">\
      \(String(text.shown.prefix(Caption.mostCharacters)))</text></svg>
      """
  }
}
