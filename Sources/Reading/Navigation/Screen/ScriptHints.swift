import SpokenText
import UITree

/// What the writing on a screen tells of the language of a text that declares none.
///
/// Han with no kana beside it is taken for Mandarin, but not on a screen whose other labels show it to be Japanese. A
/// bare number on a Chinese page is Mandarin.
package struct ScriptHints: Sendable {
  /// The first nodes show a screen's language as well as all of them would.
  private static let mostNodesSurveyed = 500
  /// A Chinese screen can have a few labels with kana, in names or in a list of languages.
  private static let leastShareWithKana = 0.25

  package private(set) var isJapanese: Bool = false
  private var isChinesePage = false

  init() {}

  init(of root: NodeView) {
    var nodes: [Node] = []
    _ = root.firstNode { node in
      if root.node.flow == nil || node.label?.isBlank == false { nodes.append(node) }
      return nodes.count == Self.mostNodesSurveyed
    }
    self.init(among: nodes)
    guard root.node.flow != nil, root.node.language == nil, !isJapanese else { return }
    let han = nodes.count { $0.ideographicWriting == .han }
    isChinesePage = han > nodes.count { $0.hasLetters } - han
  }

  package init(among nodes: [Node]) {
    let labels = nodes.prefix(Self.mostNodesSurveyed).compactMap { $0.language == nil ? $0.label : nil }
    let ideographic = labels.filter { $0.ideographicWriting != nil }
    let withKana = ideographic.count { $0.ideographicWriting == .kana }
    let hasChinese = ideographic.contains {
      $0.ideographicWriting == .han && $0.shown.unicodeScalars.contains(where: \.isOnlyChinese)
    }
    isJapanese =
      withKana > 0 && (!hasChinese || Double(withKana) / Double(ideographic.count) >= Self.leastShareWithKana)
  }

  func language(of text: RichText?) -> String? {
    isJapanese && text?.ideographicWriting == .han ? WritingSystem.kana.usualLanguage : nil
  }

  func settleLanguage(of element: inout Node) {
    guard isJapanese || isChinesePage, element.language == nil else { return }
    let ofNumber = isChinesePage && !element.hasLetters ? WritingSystem.han.usualLanguage : nil
    element.language = language(of: element.label) ?? language(of: element.value) ?? ofNumber
  }
}

extension Node {
  /// The writing of the first of the node's own texts that has any ideographs.
  package var ideographicWriting: WritingSystem? {
    label?.ideographicWriting ?? value?.ideographicWriting ?? placeholder?.ideographicWriting
  }

  package var hasLetters: Bool {
    [label, value, placeholder].contains { $0?.shown.unicodeScalars.contains(where: \.properties.isAlphabetic) == true }
  }
}
