import SpokenText
import UITree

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
        if node.ownText.ideographicWriting == .han { node.language = node.language ?? WritingSystem.kana.usualLanguage }
      }
    } else if han > kana + other {
      root.changeEachNode { node in
        if node.children.isEmpty, !node.ownText.hasLetters {
          node.language = node.language ?? WritingSystem.han.usualLanguage
        }
      }
    }
    self.init(root, title: title, platform: platform)
  }
}

extension Node {
  fileprivate var ownText: String { [label, value, placeholder].compactMap { $0?.shown }.joined() }
}

extension String {
  fileprivate var hasLetters: Bool { unicodeScalars.contains(where: \.properties.isAlphabetic) }
}
