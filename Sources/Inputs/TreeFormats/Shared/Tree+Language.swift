import SpokenText
import UITree

extension Tree {
  /// A dump names no language, so an element's script decides. Where it has no letters, the rest of the screen does: a
  /// bare number on a Chinese screen is Mandarin.
  init(translated root: Node, title: RichText?, platform: Platform) {
    var root = root
    var (han, other) = (0, 0)
    root.forEachNode { node in
      if node.ownText.ideographicWriting == .han { han += 1 } else if node.ownText.hasLetters { other += 1 }
    }
    if han > other, !root.isJapanese {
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
