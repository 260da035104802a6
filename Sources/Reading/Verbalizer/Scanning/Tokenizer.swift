import SpokenText
import Support

/// Splits text into tokens in one pass, and takes the styling off what interfaces emit.
struct Tokenizer {
  private static let fullWidthForms: ClosedRange<Unicode.Scalar> = "！"..."～"
  /// Each rejoining copies the word so far, so "a'a'a'…" must come to an end.
  private static let longestWordRejoined = 64
  private static let mostTokensReserved = 4096
  private static let usualLongestWord = 32

  private var tokens: [Token] = []

  // The token that is being gathered. Its kind is `end` when there is none.
  private var kind = Token.Kind.end
  private var run: [UInt8] = []
  private var start = 0
  private var symbol: Unicode.Scalar = "\0"
  private var casing = Token.Casing.lower

  static func tokens(in text: String) -> [Token] {
    var tokenizer = Tokenizer()
    tokenizer.tokens.reserveCapacity(min(text.utf8.count / 2 + 2, mostTokensReserved))
    tokenizer.run.reserveCapacity(usualLongestWord)
    if text.allBytes(\.isASCII) {
      var text = text
      text.withUTF8 { bytes in
        for (offset, byte) in bytes.enumerated() { tokenizer.take(ascii: Unicode.Scalar(byte), at: offset) }
      }
    } else {
      var offset = 0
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
    case "\n": space(scalar, at: offset)
    case "\0"..." ", "\u{7F}": space(" ", at: offset)
    default: single(.symbol, String(scalar), symbol: scalar, at: offset)
    }
  }

  private mutating func take(_ character: Character, at offset: Int) {
    if character.isEmoji { return single(.emoji, String(character), at: offset) }
    // macOS writes an accent apart from its letter.
    let isComposite = character.unicodeScalars.dropFirst().first != nil
    let text = isComposite ? String(character).composed : String(character)
    for scalar in text.unicodeScalars { take(scalar, at: offset) }
  }

  private mutating func take(_ scalar: Unicode.Scalar, at offset: Int) {
    switch scalar {
    case _ where scalar.isASCII: take(ascii: scalar, at: offset)
    case _ where scalar.isIdeograph || WritingSystem(of: scalar) == .hangul:
      single(.ideograph, String(scalar), at: offset)
    case _ where scalar.isNumberSpace: space(scalar, at: offset)
    case _ where scalar.isHyphen: single(.symbol, "-", symbol: "-", at: offset)
    case "−": single(.symbol, Token.minusSign, symbol: "-", at: offset)
    case "’": single(.symbol, "’", symbol: "'", at: offset)
    case "№": single(.symbol, "№", symbol: "#", at: offset)
    case "⁄": take(ascii: "/", at: offset)
    case "٪": take(ascii: "%", at: offset)
    case Self.fullWidthForms: take(fullWidth: scalar, at: offset)
    case _ where scalar.isStyledLetter:
      for letter in String(scalar).compatiblyComposed.unicodeScalars {
        if letter.isASCII { take(ascii: letter, at: offset) } else { take(other: letter, at: offset) }
      }
    default: take(other: scalar, at: offset)
    }
  }

  /// Chinese text's own punctuation stays as it was written.
  private mutating func take(fullWidth scalar: Unicode.Scalar, at offset: Int) {
    let plain = Unicode.Scalar(UInt8(ascii: "!") + UInt8(scalar.value - Self.fullWidthForms.lowerBound.value))
    guard ",:;!?()".unicodeScalars.contains(plain) else { return take(ascii: plain, at: offset) }
    single(.symbol, String(scalar), symbol: plain, at: offset)
  }

  private mutating func take(other scalar: Unicode.Scalar, at offset: Int) {
    let properties = scalar.properties
    if properties.isWhitespace || scalar.isControl { return space(" ", at: offset) }
    // Joiners shape Persian and Indic words; everything else that is invisible only gets in a rule's way.
    let shapesWord = properties.isJoinControl && kind == .word && run.last?.isASCII == false
    if properties.isDefaultIgnorableCodePoint, !shapesWord { return }
    switch properties.generalCategory {
    case .decimalNumber:
      extend(.digits, with: Unicode.Scalar(UInt8(ascii: "0") + UInt8(properties.numericValue ?? 0)), at: offset)
    case .lowercaseLetter, .uppercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .format:
      extendWord(with: scalar, isCapital: properties.isUppercase, at: offset)
    case .nonspacingMark, .spacingMark, .enclosingMark:
      if kind == .word { run += scalar.utf8 }
    default:
      single(.symbol, String(scalar), symbol: scalar, at: offset)
    }
  }

  private mutating func extendWord(with letter: Unicode.Scalar, isCapital: Bool, at offset: Int) {
    if kind != .word { rejoinContraction(beforeCapital: isCapital) }
    guard kind == .word else {
      extend(.word, with: letter, at: offset)
      casing = isCapital ? .upper : .lower
      return
    }
    switch (casing, isCapital) {
    case (.upper, true), (.lower, false), (.capitalized, false): break
    case (.upper, false) where run.count { !UTF8.isContinuation($0) } == 1: casing = .capitalized
    default: casing = .mixed
    }
    append(letter)
  }

  /// "don't" is one word, but Turkish "TL'dir" is a currency with its ending.
  private mutating func rejoinContraction(beforeCapital: Bool) {
    guard kind == .end, let apostrophe = tokens.last, apostrophe.symbol == "'", let word = tokens.dropLast().last,
      word.kind == .word, word.text.utf8.count < Self.longestWordRejoined
    else { return }
    guard beforeCapital || word.casing != .upper || word.isSingleLetter else { return }
    tokens.removeLast(2)
    (kind, start, casing) = (.word, word.offset, word.casing == .upper ? .capitalized : word.casing)
    run += word.text.utf8
    run += apostrophe.text.utf8
  }

  private mutating func space(_ scalar: Unicode.Scalar, at offset: Int) {
    if kind != .space { extend(.space, with: " ", at: offset) }
    if symbol != "\n" { symbol = start == offset || scalar == "\n" ? scalar : " " }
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
