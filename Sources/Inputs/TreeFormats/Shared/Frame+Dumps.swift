import Documents
import Support
import UITree

extension Frame {
  static let numberCount = 4

  /// From x, y, width and height.
  package init?(_ numbers: [Double?]) {
    let known = numbers.compactMap(\.self).filter { abs($0) < Double(Limits.magnitude) }
    guard known.count == Self.numberCount else { return nil }
    self.init(x: known[0], y: known[1], width: known[2], height: known[3])
  }

  /// From left, top, right and bottom.
  init?(edges: [Double]) {
    guard edges.count == Self.numberCount else { return nil }
    let (left, top, right, bottom) = (edges[0], edges[1], edges[2], edges[3])
    self.init([left, top, right - left, bottom - top])
  }

  /// From the edges in a text's first parentheses, as in `Rect.fromLTRB(0.0, 8.0, 60.0, 28.0)`.
  init?(edgesInParentheses text: Substring) {
    let inside = text.drop { $0 != "(" }.prefix { $0 != ")" }
    self.init(edges: String(inside).numbers)
  }

  /// From `{"x", "y", "width", "height"}`, `{"origin", "size"}` or a list of four.
  init?(json: JSON?) {
    guard let json else { return nil }
    let (origin, size) = (json["origin"] ?? json, json["size"] ?? json)
    self.init(
      json.array?.map(\.double) ?? [origin["x"], origin["y"], size["width"], size["height"]].map { $0?.double })
  }
}
