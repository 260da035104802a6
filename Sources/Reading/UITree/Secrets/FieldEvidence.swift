import SpokenText
import Support

/// What a source knows of a text field. `secrecy` is the one judge of whether the field holds a secret.
package struct FieldEvidence {
  /// HTML's `autocomplete` tokens for a card and a one-time code.
  private static let secretTokens: Set<Substring> = [
    "cc-number", "cc-csc", "cc-exp", "cc-exp-month", "cc-exp-year", "one-time-code",
  ]

  /// Whether the platform masks the field, or once did. `nil` if the source cannot be trusted to say.
  let isMasked: Bool?
  /// The texts that tell a user what to type, such as its label and its placeholder.
  let names: [String?]
  /// The field's names in code, such as its id.
  let identifiers: [String?]
  let autocomplete: String?
  let isSearch: Bool
  package let value: String?
  /// The name of the group that it is in. A code is often split among several fields, which are only numbered.
  package var groupName: String?
  /// Whether the author has marked the field private.
  package var isPrivate: Bool = false

  package init(
    isMasked: Bool?, names: [String?], identifiers: [String?] = [], autocomplete: String? = nil, isSearch: Bool = false,
    value: String?
  ) {
    (self.isMasked, self.names, self.identifiers) = (isMasked, names, identifiers)
    (self.autocomplete, self.isSearch, self.value) = (autocomplete, isSearch, value)
  }

  /// A password is secure. Any other secret, and a password that is known to be on show, is heard and never stored.
  package var secrecy: Secrecy {
    let tokens = autocomplete?.lowercased().split(whereSeparator: \.isWhitespace) ?? []
    if isMasked == true || tokens.contains(where: { $0.hasSuffix("-password") }) { return .secure }
    let named = names.compactMap { $0.flatMap { SecretName($0, isOfSearch: isSearch) } }
    if isMasked == nil, named.contains(.password) { return .secure }

    let isIdentified = identifiers.contains { identifier in
      identifier.flatMap { SecretName($0.identifierWords.joined(separator: " "), isOfSearch: isSearch) } != nil
    }
    let isDeclared = !Self.secretTokens.isDisjoint(with: tokens)
    let isNumbered = names.allSatisfy { $0?.contains(where: \.isNumber) != false }
    let isPart = isNumbered && groupName.flatMap { SecretName($0) } != nil
    let asksForSecret = isPrivate || isDeclared || !named.isEmpty || isIdentified || isPart
    return asksForSecret || value?.isCardNumber == true ? .privateValue : []
  }

  /// Whether a text that repeats the field's value gives a secret away.
  package var hasSecretCopies: Bool {
    let (secrecy, names) = (secrecy, names.map(RichText.init(nonBlank:)))
    guard secrecy == .privateValue else { return !secrecy.isEmpty }
    return RichText(nonBlank: value)?.isCommonplace(inFieldNamed: names) != true
  }
}

extension RichText {
  private static let expiryYears = Set((2020..<2060).map { RichText(String($0)).key })

  /// Whether a private field's value is in other texts by right: its own prompt, or the year in which a card expires.
  package func isCommonplace(inFieldNamed names: [RichText?]) -> Bool {
    let names = names.compactMap(\.self)
    let asksForSecret = { (name: RichText) in SecretName(name.shown) != nil }
    let asksForYear = { (name: RichText) in
      SecretTerms.years.contains { !FoldedWords(name.shown).remainders(after: $0).isEmpty }
    }
    if Self.expiryYears.contains(key) {
      return names.contains(where: asksForYear) && !names.contains(where: asksForSecret)
    }
    return names.contains { $0.key == key && asksForSecret($0) && !$0.shown.contains(where: \.isNumber) }
  }
}

extension Node {
  /// The secrecy that a field with this label needs. An unlabelled field is named by the text before it or inside it.
  package func secrecyAsField(
    label: RichText?, neighbour: RichText? = nil, prompts: [RichText?] = [], group: RichText? = nil
  ) -> Secrecy {
    guard isField else { return [] }
    let ownNames = [label, placeholder].compactMap(\.self)
    let names = ownNames.isEmpty ? [neighbour, hint].filter { $0?.shown.couldBeCaption == true } + prompts : ownNames
    var evidence = FieldEvidence(
      isMasked: false, names: names.map { $0?.shown },
      identifiers: [id.flatMap { $0.split(separator: "/").last.map(String.init) }],
      isSearch: roles[.searchbox], value: value?.shown
    )
    evidence.groupName = group?.shown
    return evidence.secrecy
  }
}

extension String {
  private static let mostWordsInCaption = 4
  private static let cardNumberLengths = 14...19
  private static let firstDigitsOfCards = 2...6

  /// A sentence or a question near a field can mention a password without asking for one.
  fileprivate var couldBeCaption: Bool {
    !hasSuffix("?") && split(separator: " ", maxSplits: Self.mostWordsInCaption).count <= Self.mostWordsInCaption
  }

  /// Whether this is what platforms show in place of a password.
  package var isBullets: Bool { !isEmpty && allSatisfy("•●∙*".contains) }

  /// Whether text in a secure field asks for the secret, and is not the secret itself.
  package var asksForSecret: Bool {
    let hasDigitInWord = split(separator: " ").contains {
      $0.contains(where: \.isNumber) && $0.contains(where: \.isCased)
    }
    return (SecretName(self) == .password && !hasDigitInWord) || lowercased() == "required"
  }

  /// Whether a secure field's value is written as a prompt is, or as one common word for a password. To hide its
  /// copies would hide the field's own label, and so give it away. "MyPassword" is neither.
  package var mayBePrompt: Bool {
    let isOneWord = prefix { !":*".contains($0) }.dropFirst().allSatisfy { $0.isLetter && !$0.isUppercase }
    return asksForSecret && (contains(" ") ? first?.isLowercase != true : isOneWord || self == uppercased())
  }

  /// Whether it has a payment card's length, first digit and Luhn check digit.
  fileprivate var isCardNumber: Bool {
    guard allBytes({ $0.isDigit || " -".utf8.contains($0) }) else { return false }
    let digits = compactMap(\.wholeNumberValue)
    guard Self.cardNumberLengths.contains(digits.count), Self.firstDigitsOfCards.contains(digits[0]) else {
      return false
    }
    let terms = digits.reversed().enumerated().map { $0.isMultiple(of: 2) ? $1 : $1 * 2 / 10 + $1 * 2 % 10 }
    return terms.reduce(0, +).isMultiple(of: 10)
  }
}
