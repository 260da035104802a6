import Foundation
import Support

/// Splits text into tokens in one pass, and takes the styling off what interfaces emit.
struct Tokenizer {
  private var tokens: [Token] = []
  private var kind = Token.Kind.end
  private var run: [UInt8] = []
  private var start = 0
  private var symbol: Unicode.Scalar = "\0"
  private var casing = Token.Casing.lower

  static func tokens(in text: String) -> [Token] {
    var tokenizer = Tokenizer()
    tokenizer.tokens.reserveCapacity(min(text.utf8.count / 2 + 2, 4096))
    tokenizer.run.reserveCapacity(32)
    var offset = 0
    if text.allBytes({ $0 < 0x80 }) {
      var text = text
      text.withUTF8 { bytes in
        for (offset, byte) in bytes.enumerated() { tokenizer.take(ascii: Unicode.Scalar(byte), at: offset) }
      }
    } else {
      for character in text {
        tokenizer.take(character, at: offset)
        offset += character.utf8.count
      }
    }
    tokenizer.endRun()
    return tokenizer.tokens
  }

  private mutating func take(ascii scalar: Unicode.Scalar, at offset: Int) {
    switch scalar {
    case "a"..."z": extendWord(with: scalar, isCapital: false, at: offset)
    case "A"..."Z": extendWord(with: scalar, isCapital: true, at: offset)
    case "0"..."9": extend(.digits, with: scalar, at: offset)
    case "\0"..." ", "\u{7F}": space(" ", at: offset)
    default: single(.symbol, String(scalar), symbol: scalar, at: offset)
    }
  }

  private mutating func take(_ character: Character, at offset: Int) {
    if character.isEmoji { return single(.emoji, String(character), at: offset) }
    // macOS writes an accent apart from its letter.
    let isComposite = character.unicodeScalars.dropFirst().first != nil
    let text = isComposite ? String(character).precomposedStringWithCanonicalMapping : String(character)
    for scalar in text.unicodeScalars { take(scalar, at: offset) }
  }

  private mutating func take(_ scalar: Unicode.Scalar, at offset: Int) {
    switch scalar.value {
    case 0..<0x80: take(ascii: scalar, at: offset)
    case 0x3040...0x30FF, 0x3400...0x9FFF, 0x20000...0x323AF: single(.ideograph, String(scalar), at: offset)
    case 0xA0, 0x2007, 0x2009, 0x200A, 0x202F: space(scalar, at: offset)
    case 0x2010, 0x2011, 0x2212, 0xFE63: single(.symbol, scalar == "−" ? "−" : "-", symbol: "-", at: offset)
    case 0x2019: single(.symbol, "’", symbol: "'", at: offset)
    case 0x2044: take(ascii: "/", at: offset)
    case 0xFF01...0xFF5E: take(fullWidth: scalar, at: offset)
    case 0x1D400...0x1D7FF, 0x24B6...0x24E9, 0x1F130...0x1F149, 0xFB00...0xFB06, 0x210A...0x2113, 0x2115,
      0x2119...0x211D:
      let plain = String(scalar).precomposedStringWithCompatibilityMapping.unicodeScalars
      for letter in plain { letter.isASCII ? take(ascii: letter, at: offset) : take(other: letter, at: offset) }
    default: take(other: scalar, at: offset)
    }
  }

  /// Mandarin's own punctuation stays as it was written.
  private mutating func take(fullWidth scalar: Unicode.Scalar, at offset: Int) {
    let plain = Unicode.Scalar(UInt8(scalar.value - 0xFEE0))
    guard ",:;!?()".unicodeScalars.contains(plain) else { return take(ascii: plain, at: offset) }
    single(.symbol, String(scalar), symbol: plain, at: offset)
  }

  private mutating func take(other scalar: Unicode.Scalar, at offset: Int) {
    let properties = scalar.properties
    if properties.isWhitespace || scalar.isControl { return space(" ", at: offset) }
    // Joiners shape Persian and Indic words; everything else that is invisible only gets in a rule's way.
    if properties.isDefaultIgnorableCodePoint, !(properties.isJoinControl && kind == .word && run.last ?? 0 > 0x7F) {
      return
    }
    switch properties.generalCategory {
    case .decimalNumber:
      extend(.digits, with: Unicode.Scalar(48 + UInt8(properties.numericValue ?? 0)), at: offset)
    case .lowercaseLetter, .uppercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .format:
      extendWord(with: scalar, isCapital: properties.isUppercase, at: offset)
    case .nonspacingMark, .spacingMark, .enclosingMark:
      if kind == .word { run += scalar.utf8 }
    default:
      single(.symbol, String(scalar), symbol: scalar, at: offset)
    }
  }

  private mutating func extendWord(with letter: Unicode.Scalar, isCapital: Bool, at offset: Int) {
    if kind != .word { rejoinContraction() }
    switch (kind == .word, isCapital, casing) {
    case (false, _, _): extend(.word, with: letter, at: offset)
    case (true, true, .upper), (true, false, .lower), (true, false, .capitalized): append(letter)
    case (true, false, .upper) where run.count { !UTF8.isContinuation($0) } == 1:
      casing = .capitalized
      return append(letter)
    case (true, _, _):
      casing = .mixed
      return append(letter)
    }
    if start == offset, run.count <= 4, run.count == UTF8.width(letter) { casing = isCapital ? .upper : .lower }
  }

  /// "don't" is one word.
  private mutating func rejoinContraction() {
    guard kind == .end, tokens.count >= 2, tokens[tokens.count - 1].symbol == "'",
      tokens[tokens.count - 2].kind == .word,
      tokens[tokens.count - 2].text.utf8.count < 64
    else { return }
    let apostrophe = tokens.removeLast()
    let word = tokens.removeLast()
    (kind, start, casing) = (.word, word.offset, word.casing == .upper ? .capitalized : word.casing)
    run += word.text.utf8
    run += apostrophe.text.utf8
  }

  private mutating func space(_ scalar: Unicode.Scalar, at offset: Int) {
    if kind != .space { extend(.space, with: " ", at: offset) }
    symbol = start == offset ? scalar : " "
  }

  private mutating func extend(_ kind: Token.Kind, with scalar: Unicode.Scalar, at offset: Int) {
    if self.kind != kind {
      endRun()
      (self.kind, start) = (kind, offset)
    }
    append(scalar)
  }

  private mutating func append(_ scalar: Unicode.Scalar) {
    if scalar.isASCII { run.append(UInt8(scalar.value)) } else { run += scalar.utf8 }
  }

  private mutating func single(_ kind: Token.Kind, _ text: String, symbol: Unicode.Scalar = "\0", at offset: Int) {
    endRun()
    tokens.append(Token(kind: kind, text: text, symbol: symbol, offset: offset))
  }

  private mutating func endRun() {
    guard kind != .end else { return }
    let text = kind == .space ? " " : String(decoding: run, as: UTF8.self)
    tokens.append(Token(kind: kind, text: text, symbol: symbol, casing: casing, offset: start))
    run.removeAll(keepingCapacity: true)
    (kind, symbol, casing) = (.end, "\0", .lower)
  }
}

extension Character {
  /// Digits, `#`, `©` and arrows have emoji forms, but only with a selector after them.
  fileprivate var isEmoji: Bool {
    guard utf8.count > 2, let first = unicodeScalars.first, !(0x3400...0x9FFF).contains(first.value) else {
      return false
    }
    return first.properties.isEmojiPresentation
      || (first.properties.isEmoji
        && (first.value >= 0x2600 || unicodeScalars.contains { $0 == "\u{FE0F}" || $0 == "\u{20E3}" }))
  }
}
