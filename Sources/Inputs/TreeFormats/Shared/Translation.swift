import Navigation
import SpokenText
import Support
import UITree

/// What the readers of foreign formats share.
extension Branch {
  /// A node that only holds others, to be read in the order given.
  static func wrapping(_ children: [Branch], as container: Container? = nil, label: RichText? = nil) -> Branch {
    var node = Branch(label: label, children: children)
    node.container = container
    node.order = .given
    return node
  }

  /// Whether `text` adds nothing to what this node already says.
  func alreadySays(_ text: RichText?) -> Bool { text != nil && SaidTexts(by: [self]).include(text) }

  /// Text from a dump, unless this node already says it.
  func unlessSaid(_ dumped: String?) -> RichText? {
    let text = RichText(dumped: dumped)
    return alreadySays(text) ? nil : text
  }

  /// Whether a node that was found inside a secure field is its prompt or one of its buttons. All else may be the secret.
  var isSafeInsideSecureField: Bool {
    let mayHoldSecret = node.isField || !children.isEmpty
    let isPrompt = node.value == nil && node.label?.shown.asksForSecret == true
    return !mayHoldSecret && (node.roles[.button] || isPrompt)
  }
}

extension RichText {
  /// Text from a dump. Text past the limit is still read, as far as the limit, since nobody can edit a dump's labels.
  init?(dumped text: String?) {
    self.init(nonBlank: text?.clipped(toBytes: Limits.textBytes).withoutDirectionMarks)
  }

  /// Joins texts, leaving out each that repeats the one before it.
  static func joiningDistinct(_ texts: [RichText]) -> RichText? {
    var distinct: [RichText] = []
    for text in texts where text.shown.lowercased() != distinct.last?.shown.lowercased() { distinct.append(text) }
    return RichText(joining: distinct)
  }
}

extension String {
  private static let mostCopies = 4

  /// "a, b" for "[a, b]", as Java and Kotlin print a list. `nil` for any other text.
  var insideBrackets: String? { hasPrefix("[") && hasSuffix("]") ? String(dropFirst().dropLast()) : nil }

  /// "25 °C" for "25 °C 25 °C".
  var withoutCopies: String {
    let words = split(separator: " ")
    for copies in (2...Self.mostCopies).reversed() where !words.isEmpty && words.count.isMultiple(of: copies) {
      let first = words.prefix(words.count / copies)
      if repeatElement(first, count: copies).joined().elementsEqual(words) { return first.joined(separator: " ") }
    }
    return self
  }

  /// The numbers in text such as `[0,72][168,240]` or `{{0, 62.5}, {402, 54}}`.
  var numbers: [Double] {
    split { !$0.isNumber && !"-.e+".contains($0) }.compactMap { Double($0) }.filter {
      abs($0) < Double(Limits.magnitude)
    }
  }

  /// A share from 0 to 1, as a whole percentage.
  init?(percentage share: Double) {
    guard (0...1).contains(share) else { return nil }
    self = "\(Int((share * 100).rounded()))%"
  }
}
