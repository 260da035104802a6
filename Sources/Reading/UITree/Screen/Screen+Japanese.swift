import SpokenText

/// Han with no kana beside it is taken for Mandarin, but not on a screen whose other labels show it to be Japanese.
extension Screen {
  private static let japanese = WritingSystem.kana.usualLanguage

  /// The language of a text that declares none, where the screen has to settle it.
  func assumedLanguage(of text: RichText?) -> String? {
    isJapanese && text?.ideographicWriting == .han ? Self.japanese : nil
  }

  func settleLanguage(of element: inout Node) {
    guard isJapanese, element.language == nil else { return }
    element.language = assumedLanguage(of: element.label) ?? assumedLanguage(of: element.value)
  }
}

extension Node {
  /// The first nodes show it as well as all would.
  private static let mostNodesSurveyed = 500
  /// A Chinese screen can have a few labels with kana, in names or in a list of languages.
  private static let leastShareWithKana = 0.25

  /// That of the first of its own texts that has any.
  package var ideographicWriting: WritingSystem? {
    label?.ideographicWriting ?? value?.ideographicWriting ?? placeholder?.ideographicWriting
  }

  /// Whether the labels in and beneath it are: some have kana, and either many do or none is plainly Chinese.
  package var isJapanese: Bool {
    var (withKana, ideographic, surveyed, hasChinese) = (0.0, 0.0, 0, false)
    _ = includesNode { node in
      let writing = node.language == nil ? node.label?.ideographicWriting : nil
      if writing != nil { ideographic += 1 }
      if writing == .kana { withKana += 1 }
      if writing == .han, node.label?.shown.unicodeScalars.contains(where: \.isOnlyChinese) == true {
        hasChinese = true
      }
      surveyed += 1
      return surveyed == Self.mostNodesSurveyed
    }
    return withKana > 0 && (!hasChinese || withKana / ideographic >= Self.leastShareWithKana)
  }
}
