import SpokenText
import UITree

/// Text nodes that flow together, and make one stop.
struct TextRun {
  private var pieces: [(text: RichText, language: String?)] = []
  /// The nodes that are not blank.
  private var visible: [NodeView] = []
  private var surroundings = Surroundings()
  private var isInOneLanguage = true
  private var separatesNumbers = false

  mutating func add(_ view: NodeView, in surroundings: Surroundings) {
    guard let text = view.node.label else { return }
    let language = surroundings.inherited.language
    if separatesNumbers, text.startsWithDigit || text.startsWithSign, pieces.last?.text.endsWithDigit == true {
      pieces.append((Self.separator(before: text, in: view), language))
    }
    separatesNumbers = false
    pieces.append((text, language))
    guard !text.isBlank else { return }
    if visible.isEmpty { self.surroundings = surroundings }
    isInOneLanguage = isInOneLanguage && language == self.surroundings.inherited.language
    visible.append(view)
  }

  /// With only a space, a negative power would be read as a subtraction.
  static func separator(before text: RichText, in view: NodeView) -> RichText {
    text.startsWithSign && view.parent?.node.role == .superscript ? "^" : " "
  }

  /// Call this at the edge of a superscript or a subscript, so that "$24" and "50" do not make "$2450".
  mutating func separateNumbers() { separatesNumbers = true }

  /// The text so far. A part in another language than `language` keeps its own.
  func text(besides language: String?) -> RichText? {
    let isPlain = isInOneLanguage && surroundings.inherited.language == language
    return RichText(flowing: pieces.map { isPlain ? $0.text : $0.text.defaulting(language: $0.language) })
  }

  /// The stop's element and its text nodes, unless the run is blank. The run is empty after this.
  mutating func end() -> (element: Node, texts: [NodeView], surroundings: Surroundings)? {
    guard !pieces.isEmpty else { return nil }
    defer { self = TextRun() }
    guard var element = visible.first?.node else { return nil }
    if element.role == .listMarker { element.drawn.marker = element.label?.withSpacesCollapsed }
    (element.language, element.live) = (surroundings.inherited.language, surroundings.inherited.live)
    element.label = text(besides: element.language)
    element.cell = surroundings.cell ?? element.cell
    guard visible.count > 1 else { return (element, visible, surroundings) }
    element.id = visible.lazy.compactMap(\.node.id).first
    element.frame = Frame(around: visible.compactMap(\.node.frame))
    if element.live != nil, element.label?.isClipped == false, element.label?.isPrivate == false {
      element.drawn.pieces = pieces.compactMap {
        RichText(flowing: [isInOneLanguage ? $0.text : $0.text.defaulting(language: $0.language)])
      }
    }
    return (element, visible, surroundings)
  }
}

extension Node {
  var isSuperscriptOrSubscript: Bool { role == .superscript || role == .subscript }
}

extension RichText {
  /// The text as a browser draws it, or `nil` if it is blank.
  package var withSpacesCollapsed: RichText? { RichText(flowing: [self]) }
}
