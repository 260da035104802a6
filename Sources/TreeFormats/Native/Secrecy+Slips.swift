import Documents
import UITree

extension Secrecy {
  private static let namesForSecure = [
    "secureTextField", "secureField", "secureTextEntry", "secure", "isSecure", "password", "isPassword",
  ]

  /// What somebody meant by a key, a trait or a role that utter does not know. They are warned, and their secret is kept
  /// all the same.
  init(meantBy name: String) {
    self = name.meansPrivate ? .private : Self.namesForSecure.contains(where: name.isSlip(for:)) ? .secure : []
  }
}

extension JSON {
  /// Whether anything in a tree or an event asks for secrecy. It is for input that cannot be read to its end.
  package var mentionsSecrecy: Bool {
    switch content {
    case .null, .bool, .number: false
    case .string(let text): text.split(separator: ",").contains { !Secrecy(meantBy: String($0)).isEmpty }
    case .array(let elements): elements.contains(where: \.mentionsSecrecy)
    case .object(let members): members.contains { !Secrecy(meantBy: $0.key).isEmpty || $0.value.mentionsSecrecy }
    }
  }
}
