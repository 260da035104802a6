import UITree

/// Telling a password from the words around it, in dumps that do not say which is which.
extension String {
  /// Found anywhere in a name, since many languages join words together.
  private static let secretStems = [
    "password", "passcode", "passphrase", "pass phrase", "security code", "passwort", "kennwort", "geheimzahl",
    "mot de passe", "code secret", "contraseña", "wachtwoord", "hasło", "şifre", "пароль", "密码", "密碼", "口令",
    "パスワード", "暗証番号", "비밀번호",
  ]
  /// Too short to be looked for inside other words, such as "shipping".
  private static let secretWords: Set<Substring> = [
    "pin", "puk", "cvv", "cvc", "csc", "pwd", "passwd", "secret", "senha",
  ]

  /// Whether this is what platforms show in place of a password.
  var isBullets: Bool { !isEmpty && allSatisfy("•●∙*".contains) }

  /// Whether a field of this name holds a secret.
  var namesSecret: Bool {
    let name = lowercased()
    return Self.secretStems.contains(where: name.contains)
      || name.split { !($0.isASCII && $0.isLetter) }.contains(where: Self.secretWords.contains)
  }

  /// Whether text in a secure field asks for the secret, and is not the secret itself.
  var asksForSecret: Bool {
    let hasDigitInWord = split(separator: " ").contains {
      $0.contains(where: \.isNumber) && $0.contains(where: \.isCased)
    }
    return (namesSecret && !hasDigitInWord) || lowercased() == "required"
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
