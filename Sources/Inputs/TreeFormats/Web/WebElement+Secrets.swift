import Support
import UITree

extension WebElement {
  /// A recovery phrase is as long as any, and the search must be bounded.
  private static let mostWordsInSecret = 24
  static let fieldRoles: Set<String> = ["textbox", "searchbox", "spinbutton", "combobox"]

  /// Decides anew whether it is a field with a secret. `source` is its markup, if that is known.
  mutating func judge(isMasked: Bool?, source: DOMSource? = nil) {
    let isChosenFrom = source?.tag == "select" || children.contains { $0.role == "option" }
    let isTypedIn = Self.fieldRoles.contains(role) && !isChosenFrom
    let evidence = FieldEvidence(
      isMasked: isMasked, names: [name, placeholder], identifiers: ["name", "id"].map { source?.attributes[$0] },
      autocomplete: source?.attributes["autocomplete"], isSearch: role == "searchbox", value: value)
    let secrecy = isTypedIn || isMasked == true ? evidence.secrecy : []
    states[.secureTextField] = secrecy.contains(.secure)
    hasPrivateValue = secrecy.contains(.privateValue)
  }

  /// Leaves each secure field nothing inside it, and takes each secret out of the names that were made from it: a row's
  /// is made from its cells, and a label can wrap two controls. Gives the secrets.
  mutating func dropCopiesOfSecrets() -> Set<String> {
    var secrets: Set<String> = []
    emptySecureFields(collecting: &secrets)
    dropCopies(of: secrets)
    return secrets
  }

  mutating func dropCopies(of secrets: Set<String>) {
    let secrets = Set(secrets.map(\.withSpacesCollapsed))
    let lengths = Set(secrets.map { $0.split(separator: " ").count }).filter((1...Self.mostWordsInSecret).contains)
    if !lengths.isEmpty { removeFromNames(secrets, ofWords: lengths) }
  }

  /// Gives whether there is a secret in or beneath this element.
  @discardableResult
  private mutating func emptySecureFields(collecting secrets: inout Set<String>) -> Bool {
    guard !states[.secureTextField] else {
      children = []
      guard let secret = value?.trimmed, !secret.isEmpty, !secret.isBullets else { return false }
      // One such as "Password" is in the names by right, and taking it out would give it away.
      if !secret.asksForSecret { secrets.insert(secret) }
      return true
    }
    if hasPrivateValue, let secret = value?.trimmed, !secret.asksForSecret { secrets.insert(secret) }
    var holdsSecret = false
    for index in children.indices where children[index].emptySecureFields(collecting: &secrets) { holdsSecret = true }
    let isNamedByContent = container == nil
    if holdsSecret, isNamedByContent { (name, value) = (nil, nil) }
    return holdsSecret
  }

  /// A browser puts spaces around a field's text in a name. `lengths` are those of the secrets, in words.
  private mutating func removeFromNames(_ secrets: Set<String>, ofWords lengths: Set<Int>) {
    for index in children.indices { children[index].removeFromNames(secrets, ofWords: lengths) }
    guard role != "text" else { return }
    name = name?.without(secrets, ofWords: lengths)
    description = description?.without(secrets, ofWords: lengths)
  }
}

extension String {
  fileprivate func without(_ secrets: Set<String>, ofWords lengths: Set<Int>) -> String {
    let words = split(whereSeparator: \.isWhitespace)
    var copies: Set<Int> = []
    for length in lengths {
      for start in words.indices.dropLast(length - 1)
      where secrets.contains(words[start..<start + length].joined(separator: " ")) {
        copies.formUnion(start..<start + length)
      }
    }
    return copies.isEmpty
      ? self : words.indices.filter { !copies.contains($0) }.map { words[$0] }.joined(separator: " ")
  }
}
