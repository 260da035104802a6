import Phrasing
import Support

extension Style {
  private static let gutter = 2

  /// Its name, as wide as the longest of those that it is compared with.
  func column(among styles: [Style]) -> String {
    let width = (styles.map(\.name.count).max() ?? 0) + Self.gutter
    return name.padded(to: width)
  }
}
