import Documents
import SpokenText
import Support
import UITree

/// What the readers of foreign formats share.
extension Node {
  /// A node that only holds others, to be read in the order given.
  static func wrapping(_ children: [Node], as container: Container? = nil, label: RichText? = nil) -> Node {
    var node = Node(label: label, children: children)
    node.container = container
    node.order = .given
    return node
  }

  fileprivate var ownText: String { [label, value, placeholder].compactMap { $0?.shown }.joined() }

  /// Whether `text` adds nothing to what this node already says.
  func alreadySays(_ text: RichText?) -> Bool { text != nil && SaidTexts(by: [self]).include(text) }
}

/// The labels and values of some nodes, to be asked many times whether they already say a text.
struct SaidTexts {
  /// A part of a text is looked for only this far, so that each question takes a bounded time.
  private static let mostBytesSearched = 8192

  private var whole: Set<String> = []
  private var searched: [UInt8] = []

  init(by nodes: [Node]) {
    for case let text? in nodes.lazy.flatMap({ [$0.label, $0.value] }) {
      let folded = text.shown.lowercased()
      whole.insert(folded)
      guard searched.count < Self.mostBytesSearched else { continue }
      searched += folded.utf8.prefix(Self.mostBytesSearched - searched.count) + [0]
    }
  }

  func include(_ text: RichText?) -> Bool {
    guard let folded = text?.shown.lowercased() else { return false }
    return whole.contains(folded) || searched.offset(of: folded) != nil
  }
}

extension Tree {
  /// A dump names no language, so an element's script decides. Where that cannot, the rest of the screen does: a bare
  /// number on a Chinese screen is Mandarin, and Han text among kana is Japanese.
  init(translated root: Node, title: RichText?, platform: Platform) {
    var root = root
    var (kana, han, other) = (0, 0, 0)
    root.forEachNode { node in
      switch node.ownText.ideographicWriting {
      case .kana: kana += 1
      case .han: han += 1
      default: other += node.ownText.hasLetters ? 1 : 0
      }
    }
    if kana > han {
      root.changeEachNode { node in
        if node.ownText.ideographicWriting == .han { node.language = WritingSystem.kana.usualLanguage }
      }
    } else if han > kana + other {
      root.changeEachNode { node in
        if node.children.isEmpty, !node.ownText.hasLetters { node.language = WritingSystem.han.usualLanguage }
      }
    }
    self.init(root, title: title, platform: platform)
  }
}

extension RichText {
  /// Text from a dump. Text past the limit is still read, as far as the limit, since nobody can edit a dump's labels.
  init?(dumped text: String?) {
    self.init(nonBlank: text?.clipped(toBytes: Limits.textBytes))
  }
}

extension String {
  fileprivate var hasLetters: Bool { unicodeScalars.contains(where: \.properties.isAlphabetic) }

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

extension Frame {
  /// From x, y, width and height.
  init?(_ numbers: [Double?]) {
    let known = numbers.compactMap(\.self).filter { abs($0) < Double(Limits.magnitude) }
    guard known.count == 4 else { return nil }
    self.init(x: known[0], y: known[1], width: known[2], height: known[3])
  }

  /// From `{"x", "y", "width", "height"}`, `{"origin", "size"}` or a list of four.
  init?(json: JSON?) {
    guard let json else { return nil }
    let (origin, size) = (json["origin"] ?? json, json["size"] ?? json)
    self.init(
      json.array?.map(\.double) ?? [origin["x"], origin["y"], size["width"], size["height"]].map { $0?.double })
  }

  /// The smallest frame around them all.
  init?(around frames: [Frame]) {
    guard let x = frames.map(\.x).min(), let y = frames.map(\.y).min(), let maxX = frames.map(\.maxX).max(),
      let maxY = frames.map(\.maxY).max()
    else { return nil }
    self.init(x: x, y: y, width: maxX - x, height: maxY - y)
  }
}
