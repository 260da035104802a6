import Support

/// Numbers, alone and before nouns.
extension Grammar {
  private static let zerosOfAMillion = "000000"

  var hasOrdinals: Bool { numbers?.ordinal(digits: "1") != nil }

  func cardinal(_ number: Int) -> String { numbers?.cardinal(number) ?? String(number) }

  /// A whole number, or its digits if it is too large to have a name.
  func cardinal(digits: String) -> String { numbers?.cardinal(digits: digits) ?? spell(code: digits) }

  func words(for number: Number) -> String? {
    guard numbers != nil else { return nil }
    let whole = number.whole.isEmpty ? "" : cardinal(digits: number.whole)
    guard let fraction = number.fraction else { return signed(whole, number.sign) }
    return signed(say(.decimal, ["whole": whole, "fraction": digitByDigit(fraction)])?.trimmed, number.sign)
  }

  func signed(_ amount: String?, _ sign: Number.Sign?) -> String? {
    guard let amount else { return nil }
    return switch sign {
    case nil: amount
    case .minus: say(.minus, ["amount": amount])
    case .plus: say(.plus, ["amount": amount])
    case .plusOrMinus: say(.plusOrMinus, ["amount": amount])
    }
  }

  /// "one dollar", "eine Stunde", "两个".
  func count(_ number: Number, of noun: Noun) -> String? {
    guard let words = words(for: number) else { return nil }
    guard number.isWhole else { return words + gap + noun.many }
    let amount = beforeNoun(words, isFeminine: noun.isFeminine)
    let isWholeMillions = number.whole != Self.zerosOfAMillion && number.whole.hasSuffix(Self.zerosOfAMillion)
    return isWholeMillions ? count(large: amount, of: noun) : amount + gap + (number.isOne ? noun.one : noun.many)
  }

  func count(_ number: Int, of noun: Noun) -> String? { count(Number(whole: String(number)), of: noun) }

  /// "two million dollars", "deux millions d'euros".
  func count(large amount: String, of noun: Noun) -> String {
    let words = say(.largeAmount, ["amount": amount, "unit": noun.many]) ?? amount + gap + noun.many
    return vocabulary.contractions.reduce(words) { $0.replacing($1.written, with: $1.said) }
  }

  /// The form that a number's words take before a noun: "ein" for "eins".
  func beforeNoun(_ words: String, isFeminine: Bool = false) -> String {
    for (written, said) in isFeminine ? vocabulary.beforeFeminineNoun : vocabulary.beforeNoun {
      if words == written { return said }
      let ending = written.dropFirst()
      if written.hasPrefix("-"), words.hasSuffix(ending) { return words.dropLast(ending.count) + said }
    }
    return words
  }
}
