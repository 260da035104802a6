import Support

/// Numbers, alone and before nouns.
extension Grammar {
  private static let zerosOfAMillion = "000000"
  /// Any count of thousands or millions takes the plural that this does.
  private static let million = Number(whole: "1" + zerosOfAMillion)

  var hasOrdinals: Bool { numbers?.ordinal(digits: "1") != nil }

  func cardinal(_ number: Int) -> String { numbers?.cardinal(number) ?? String(number) }

  /// A whole number, or its digits if it is too large to have a name.
  func cardinal(digits: String) -> String {
    guard let numbers else { return digits }
    return numbers.cardinal(digits: digits) ?? spell(code: digits)
  }

  /// With no words for numbers, the engine is given the digits without their groups, and a word for their sign.
  func words(for number: Number, agreement: Agreement? = nil) -> String? {
    guard let fraction = number.fraction else {
      let words = agreement.map { cardinal(digits: number.whole, agreement: $0) } ?? cardinal(digits: number.whole)
      return signed(words, number.sign)
    }
    // Without a word for the mark, the two halves would be heard as two numbers.
    if self[.decimal] == nil { return signed(number.whole + String(decimalMark) + fraction, number.sign) }
    if let parts = inParts(whole: number.whole, fraction: fraction) { return signed(parts, number.sign) }
    let whole = number.whole.isEmpty ? "" : cardinal(digits: number.whole)
    let decimals = (vocabulary.saysDecimalPairs ? pair(fraction) : nil) ?? digitByDigit(fraction)
    return signed(say(.decimal, ["whole": whole, "fraction": decimals])?.trimmed, number.sign)
  }

  /// Russian "две целых пять десятых", for a language that names its decimal places.
  private func inParts(whole: String, fraction: String) -> String? {
    let places = vocabulary.decimalPlaces
    guard places.indices.contains(fraction.utf8.count), let numerator = Int(fraction) else { return nil }
    let counts = [(whole.isEmpty ? "0" : whole, places[0]), (String(numerator), places[fraction.utf8.count])]
    return joined(
      counts.map { digits, noun in
        let category = vocabulary.plurals.category(of: Number(whole: digits))
        return put(cardinal(digits: digits, agreement: Agreement(gender: .feminine)), before: noun[category])
      })
  }

  /// Two digits as one number, unless that would lose a zero.
  func pair(_ digits: String) -> String? {
    digits.utf8.count == 2 && !digits.startsWithZero ? cardinal(digits: digits) : nil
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

  /// "one dollar", "eine Stunde", "两个", "пять рублей".
  func count(_ number: Number, of noun: Noun, isOblique: Bool = false) -> String? {
    let category = vocabulary.plurals.category(of: number)
    if noun.standAlone.contains(category), number.isWhole { return signed(noun[category], number.sign) }
    let agreement = Agreement(gender: vocabulary.genders.gender(of: noun) ?? .masculine, isOblique: isOblique)
    guard let amount = words(for: number, agreement: agreement) else { return nil }
    let isMillions = number.whole.utf8.count > Self.zerosOfAMillion.utf8.count
    let isWholeMillions = isMillions && number.isWhole && number.whole.hasSuffix(Self.zerosOfAMillion)
    if isWholeMillions { return count(large: amount, of: noun) }
    return put(amount, before: noun.standAlone.contains(category) ? noun.many : noun[category])
  }

  func count(_ number: Int, of noun: Noun) -> String? { count(Number(whole: String(number)), of: noun) }

  /// "two million dollars", "deux millions d'euros". Thousands take no such "de".
  func count(large amount: String, of noun: Noun, isThousands: Bool = false) -> String {
    let unit = noun[vocabulary.plurals.category(of: Self.million)]
    let linked = isThousands ? nil : say(.largeAmount, ["amount": amount, "unit": unit])
    return vocabulary.contractions.applied(throughout: linked ?? put(amount, before: unit))
  }

  /// The form that a number's words take before a noun: "ein" for "eins".
  func cardinal(digits: String, agreement: Agreement) -> String {
    let changes = agreement.gender == .feminine ? vocabulary.beforeFeminineNoun : vocabulary.beforeNoun
    let changed = changes.isEmpty ? nil : changes.applied(toEndOf: cardinal(digits: digits))
    let words = changed ?? numbers?.words(for: digits, as: agreement.gender) ?? cardinal(digits: digits)
    let oblique = agreement.isOblique ? vocabulary.oblique.applied(toEndOf: words) : nil
    return oblique ?? words
  }

  /// The amount goes before the noun, unless the noun's form has a gap for it.
  func put(_ amount: String, before form: String) -> String {
    let hasGap = form.utf8.contains(UInt8(ascii: "{")) && form.contains("{\(Noun.gap)}")
    return hasGap ? Template(form).filled(with: [Noun.gap: amount]) : amount + space + form
  }
}
