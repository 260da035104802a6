import Documents
import Support
import UITree

extension Secrecy {
  private static let namesForSecure = [
    "secureTextField", "secureField", "secureTextEntry", "secure", "isSecure", "password", "isPassword",
  ]

  /// Anything longer is a label, and no list of traits.
  private static let longestName = 200

  /// What somebody meant by a key, a trait or a role that utter does not know. They are warned, and their secret is kept
  /// all the same.
  init(meantBy name: String) {
    self = []
    guard name.utf8.count <= Self.longestName else { return }
    // "textEntry secureTextField" lacks a comma, and YAML's "private:true" a space.
    for word in [name] + name.split(whereSeparator: " :,".contains).map(String.init) {
      if word.meansPrivate { insert(.private) }
      if Self.namesForSecure.contains(where: word.isSlip(for:)) { insert(.secure) }
    }
  }

  /// What somebody meant by a member whose key is unknown, such as `"secure": true` or `"type": "password"`.
  package init(meantBy member: JSON.Member) {
    let (key, value) = (member.key, member.value)
    // YAML reads "secure:true", which lacks a space, as a key with no value.
    let keyHoldsTrue = key.contains(":") && !key.hasSuffix("false")
    let isSwitchedOff = value.isNull ? !keyHoldsTrue : value.bool == false
    self = isSwitchedOff ? [] : Secrecy(meantBy: key)
    guard key.isSlip(for: "traits") || key.foldedKeyword.hasSuffix("type") else { return }
    for name in value.asList.compactMap(\.string) { formUnion(Secrecy(meantBy: name)) }
  }
}

extension JSON {
  /// Whether anything in a tree or an event asks for secrecy. Used for input that cannot be read to its end.
  package var mentionsSecrecy: Bool {
    switch content {
    case .null, .bool, .number: false
    case .string(let text): !Secrecy(meantBy: text).isEmpty
    case .array(let elements): elements.contains(where: \.mentionsSecrecy)
    case .object(let members): members.contains { !Secrecy(meantBy: $0.key).isEmpty || $0.value.mentionsSecrecy }
    }
  }
}
