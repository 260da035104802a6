import Documents
import UITree

/// One piece of an utterance, before it is worded.
enum Part: Equatable {
  /// The author's text, with the label that says what its numbers are.
  case text(RichText, context: RichText?)
  case word(Word)
  case counted(Word, Int, of: Int?)
}

/// Collects parts in order, passing over what is absent.
struct Parts {
  private(set) var all: [Part] = []

  init() { all.reserveCapacity(4) }

  var isEmpty: Bool { all.isEmpty }

  mutating func add(_ text: RichText?) {
    if let text { all.append(.text(text, context: nil)) }
  }

  mutating func add(_ word: Word?, if condition: Bool = true) {
    if let word, condition { all.append(.word(word)) }
  }

  mutating func add(_ word: Word, count: Int?) {
    if let count { all.append(.counted(word, count, of: nil)) }
  }

  mutating func add(_ position: Position?) {
    if let position { all.append(.counted(.position, position.index, of: position.count)) }
  }

  mutating func add(_ parts: [Part]) { all += parts }

  /// The word for each of these traits that is set.
  mutating func add(_ words: KeyValuePairs<Trait, Word>, in traits: Traits) {
    for (trait, word) in words where traits[trait] { all.append(.word(word)) }
  }
}
