/// A text as a whole. If it speaks of a code, the one run of digits that it offers is that code.
final class Message {
  struct Code {
    let tokens: Range<Int>
    let groups: [String]
  }

  /// Empty for a part of a text, and for a text that is too long to be a message.
  private let tokens: [Token]
  /// The outer `nil` means that no search has been made, and most text needs none.
  private var knownCode: Code??
  private var knownTopics: CueSet?

  init(_ tokens: [Token] = []) { self.tokens = tokens }

  func code(startingAt start: Scanner, in context: Context) -> Code? {
    let code = knownCode ?? loneCode(in: context)
    knownCode = .some(code)
    return code?.tokens.lowerBound == start.index ? code : nil
  }

  private func loneCode(in context: Context) -> Code? {
    let topics = topics(in: context)
    guard topics.containsAny(of: [.secret, .pickup]) else { return nil }
    var found: [Code] = []
    var index = 0
    while index < tokens.count {
      var scanner = Scanner(tokens, at: index)
      guard !scanner.isAtNamedCodeWithLetters(in: context) else { return nil }
      let groups = scanner.attempt { $0.offeredCode(allowingShelf: topics[.pickup], in: context) }
      if let groups { found.append(Code(tokens: index..<scanner.index, groups: groups)) }
      index = max(scanner.index, index + 1)
    }
    return found.count == 1 ? found.first : nil
  }

  /// The cues of all the phrases in the text, except those inside an `otherSense` phrase.
  func topics(in context: Context) -> CueSet {
    if let knownTopics { return knownTopics }
    var (topics, index): (CueSet, Int) = ([], 0)
    while index < tokens.count {
      let phrase = context.language.cues.phrases(startingAt: Scanner(tokens, at: index))
      if !phrase.cues[.otherSense] { topics.formUnion(phrase.cues) }
      index += phrase.cues[.otherSense] ? phrase.length : 1
    }
    knownTopics = topics
    return topics
  }
}
