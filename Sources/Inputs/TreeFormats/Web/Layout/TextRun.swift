import SpokenText
import Support
import UITree

/// Pieces of text that flow together, and make one stop.
struct TextRun {
  private var pieces: [WebElement] = []

  mutating func add(_ text: WebElement) { pieces.append(text) }

  /// The stop, unless it is blank. The run is empty after this.
  mutating func end() -> Node? {
    defer { pieces = [] }
    let visible = pieces.filter { $0.name?.trimmed.isEmpty == false }
    guard let first = visible.first else { return nil }
    let isInOneLanguage = visible.allSatisfy { $0.language == first.language }
    let text = pieces.compactMap(\.name).joined().withSpacesCollapsed
    let fitsLimit = text.utf8.count <= Limits.textBytes

    var node = Node(label: isInOneLanguage || !fitsLimit ? RichText(dumped: text) : RichText(spans: spans))
    node.identify(as: first)
    node.id = visible.lazy.compactMap(\.id).first
    node.frame = Frame(around: visible.compactMap(\.frame))
    if first.isMarker { node.markup.marker = RichText(dumped: first.name) }
    if first.live != nil, visible.count > 1, fitsLimit {
      node.markup.pieces = visible.compactMap { RichText(dumped: $0.name?.withSpacesCollapsed) }
    }
    return node
  }

  private var spans: [RichText.Span] {
    var spans: [RichText.Span] = []
    var isAfterSpace = false
    for piece in pieces {
      let text = piece.name ?? ""
      let words = text.withSpacesCollapsed
      isAfterSpace = isAfterSpace || text.first?.isWhitespace == true
      guard !words.isEmpty else { continue }
      if isAfterSpace, !spans.isEmpty { spans[spans.count - 1].text += " " }
      if spans.isEmpty || spans.last?.language != piece.language {
        spans.append(RichText.Span("", language: piece.language))
      }
      spans[spans.count - 1].text += words
      isAfterSpace = text.last?.isWhitespace == true
    }
    return spans
  }
}
