import Support

/// Markup in which whatever is interpolated stays text, unless it is markup itself. An icon font's glyph is spelt out.
struct HTML: ExpressibleByStringInterpolation {
  struct StringInterpolation: StringInterpolationProtocol {
    var markup = ""

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { markup += literal }
    mutating func appendInterpolation(_ text: String) { markup += text.terminalSafe.markupSafe }
    mutating func appendInterpolation(_ number: Int) { markup += String(number) }
    mutating func appendInterpolation(_ number: Double) { markup += String(number.toHundredths) }
    mutating func appendInterpolation(_ html: HTML?) { markup += html?.markup ?? "" }
    mutating func appendInterpolation(_ parts: [HTML]) { markup += parts.map(\.markup).joined(separator: "\n") }
  }

  let markup: String

  /// For markup of our own that is not a literal.
  init(trusting markup: String) { self.markup = markup }

  /// With nothing between the parts.
  init(joining parts: [HTML]) { markup = parts.map(\.markup).joined() }

  /// A block that the browser only keeps, until the script asks for it. Nothing in it can end it, since all text is
  /// escaped and it has no script of its own.
  func stored(as attributes: HTML) -> HTML { #"<script type="text/plain" \#(attributes)>\#(self)</script>"# }

  init(stringLiteral markup: String) { self.markup = markup }
  init(stringInterpolation: StringInterpolation) { markup = stringInterpolation.markup }
}

extension Double {
  fileprivate var toHundredths: Double { (self * 100).rounded() / 100 }
}
