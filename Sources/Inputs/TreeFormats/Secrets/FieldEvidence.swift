import Documents
import Support
import UITree

/// What a source knows of a text field. `secrecy` is the one judge of whether the field holds a secret.
package struct FieldEvidence {
  /// HTML's `autocomplete` tokens for a card and a one-time code.
  private static let secretTokens: Set<Substring> = ["cc-number", "cc-csc", "cc-exp", "one-time-code"]

  /// Whether the platform hides its text, or once did. It is `nil` if the source cannot be trusted to say.
  var isMasked: Bool?
  /// The texts that tell a user what to type, such as its label and its placeholder.
  var names: [String?] = []
  /// What a programmer calls it.
  var identifiers: [String?] = []
  var autocomplete: String?
  var isSearch = false
  var value: String?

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
    return isDeclared || !named.isEmpty || isIdentified || value?.isCardNumber == true ? .privateValue : []
  }
}

extension FieldEvidence {
  /// As the page's script describes a field.
  package init(ofPageField json: JSON?) {
    let strings = { (key: String) in json?[key]?.asList.map(\.string) ?? [] }
    self.init(
      isMasked: json?["isMasked"]?.bool ?? true, names: strings("names"), identifiers: strings("identifiers"),
      autocomplete: json?["autocomplete"]?.string, isSearch: json?["isSearch"]?.bool == true,
      value: json?["value"]?.string)
  }
}

extension String {
  private static let cardNumberLengths = 14...19

  /// Whether this is what platforms show in place of a password.
  var isBullets: Bool { !isEmpty && allSatisfy("•●∙*".contains) }

  /// Whether text in a secure field asks for the secret, and is not the secret itself.
  var asksForSecret: Bool {
    let hasDigitInWord = split(separator: " ").contains {
      $0.contains(where: \.isNumber) && $0.contains(where: \.isCased)
    }
    return (SecretName(self) == .password && !hasDigitInWord) || lowercased() == "required"
  }

  /// Whether it has a payment card's length, first digit and Luhn check digit.
  fileprivate var isCardNumber: Bool {
    guard allBytes({ $0.isDigit || " -".utf8.contains($0) }) else { return false }
    let digits = compactMap(\.wholeNumberValue)
    guard Self.cardNumberLengths.contains(digits.count), (2...6).contains(digits[0]) else { return false }
    let terms = digits.reversed().enumerated().map { $0.isMultiple(of: 2) ? $1 : $1 * 2 / 10 + $1 * 2 % 10 }
    return terms.reduce(0, +).isMultiple(of: 10)
  }
}

extension Node {
  /// Whether a node that was found inside a secure field is its prompt or one of its buttons. All else may be the secret.
  var isSafeInsideSecureField: Bool {
    let mayHoldSecret = isField || !children.isEmpty
    let isPrompt = value == nil && label?.shown.asksForSecret == true
    return !mayHoldSecret && (traits[.button] || isPrompt)
  }
}
