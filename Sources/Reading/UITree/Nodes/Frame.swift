package struct Frame: Hashable, Sendable {
  package var x: Double
  package var y: Double
  package var width: Double
  package var height: Double

  package init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The smallest frame around them all.
  package init?(around frames: [Frame]) {
    guard let x = frames.map(\.x).min(), let y = frames.map(\.y).min(), let maxX = frames.map(\.maxX).max(),
      let maxY = frames.map(\.maxY).max()
    else { return nil }
    self.init(x: x, y: y, width: maxX - x, height: maxY - y)
  }

  package var maxX: Double { x + width }
  package var maxY: Double { y + height }
  package var area: Double { width * height }
  package var isEmpty: Bool { width <= 0 || height <= 0 }

  package func contains(x: Double, y: Double) -> Bool { self.x <= x && x < maxX && self.y <= y && y < maxY }

  package func contains(_ other: Frame) -> Bool {
    x <= other.x && y <= other.y && other.maxX <= maxX && other.maxY <= maxY
  }

  package func intersects(_ other: Frame) -> Bool {
    x < other.maxX && other.x < maxX && y < other.maxY && other.y < maxY
  }
}
