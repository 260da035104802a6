import Phrasing
import Support

extension Style {
  private static let gutter = 2

  /// The style's name, padded to line up with the others.
  func column(among styles: [Style]) -> String {
    let width = (styles.map(\.name.count).max() ?? 0) + Self.gutter
    return name.padded(to: width)
  }
}
