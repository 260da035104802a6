import SpokenText
import Support

/// How a node's text is kept from others than the listener.
package struct Secrecy: OptionSet, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

  /// The empty literal goes through generic code, which shows in the time of a large screen.
  package static let open: Secrecy = Secrecy(rawValue: 0)
  /// Its texts are said aloud, and shown nowhere.
  package static let `private`: Secrecy = Secrecy(rawValue: 1 << 0)
  /// Its value is not even said.
  package static let secure: Secrecy = Secrecy(rawValue: 1 << 1)
  /// Its value is private, and so are the next value and the keys that make it. Its other texts are not.
  package static let privateValue: Secrecy = Secrecy(rawValue: 1 << 2)

  /// What is kept of each character that is secure.
  package static let bullet: String = "•"

  /// What may be kept of a value that is under this secrecy.
  package func guarding(_ value: RichText?) -> RichText? {
    guard !isEmpty, let value else { return value }
    guard contains(.secure) else { return value.madePrivate() }
    // Bullets take more bytes than most characters, and what is stored must stay within the limit.
    let count = value.characterCount
    let bulletsFit = count * Self.bullet.utf8.count <= Limits.textBytes
    return RichText(String(repeating: bulletsFit ? Self.bullet : "*", count: count)).madePrivate(if: self != .secure)
  }
}

/// The secrets that a source has seen, and that its tree does not keep. Their copies in other texts are concealed.
package struct SourceSecrets: Sendable {
  /// The text of each secret field, where the source shows it, and so may have put it in other nodes' names.
  package var inClear: [NodeID: RichText] = [:]
  package var others: [RichText]

  package init(_ others: [RichText] = []) { self.others = others }

  var values: [RichText] { others + valuesInClear }

  /// Those of `inClear`, in the order of their nodes. A prompt such as "Password" is no secret.
  var valuesInClear: [RichText] {
    inClear.sorted { $0.key.number < $1.key.number }.map(\.value).filter { !$0.shown.mayBePrompt }
  }
}

extension Node {
  /// The value, if its copies are to be private too. A password is not kept, so it is not given here.
  package var secretValue: RichText? {
    guard !secrecy.isEmpty else { return nil }
    let hasOnlyValuePrivate = secrecy == .privateValue
    let isUnmaskedField = isField && !isSecure
    guard hasOnlyValuePrivate || isUnmaskedField, let value else { return nil }
    return value.isCommonplace(inFieldNamed: [label, placeholder]) ? nil : value
  }
}

extension NodeView {
  /// The secrecy of this node and of all beneath it, hidden or not.
  package var deepSecrecy: Secrecy {
    var all: Secrecy = []
    forEachNode { all.formUnion($0.node.secrecy) }
    return all
  }

  /// The secrecy of a node among these, with all that is around it and beneath it, or `nil` if none has the id.
  package func secrecy(ofNodeCalled id: String) -> Secrecy? {
    guard node.id != id else { return deepSecrecy }
    let found = children.compactMap { $0.secrecy(ofNodeCalled: id) }
    return found.isEmpty ? nil : found.reduce(node.secrecy) { $0.union($1) }
  }

  /// Whether there is any text, here or beneath, that only the listener may know.
  package var holdsSecretText: Bool {
    includesNode { node in
      let isPrivate = node.secrecy.contains(.private) || node.label?.isPrivate == true
      let hasSecretValue = !node.secrecy.isEmpty && node.value != nil
      return isPrivate || hasSecretValue
    }
  }
}
