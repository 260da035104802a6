import SpokenText
import Support

/// How a node's text is kept from others than the listener.
package struct Secrecy: OptionSet, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }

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

extension Node {
  /// The secrecy of this node and of all beneath it, hidden or not.
  package var deepSecrecy: Secrecy {
    var all = secrecy
    for index in standIn.indices { all.formUnion(standIn[index].deepSecrecy) }
    for index in children.indices { all.formUnion(children[index].deepSecrecy) }
    return all
  }

  /// That of a node among these, with all that is around it and beneath it, or `nil` if none has the id.
  func secrecy(ofNodeCalled id: String) -> Secrecy? {
    guard self.id != id else { return deepSecrecy }
    let found = [standIn, children].joined().compactMap { $0.secrecy(ofNodeCalled: id) }
    return found.isEmpty ? nil : found.reduce(secrecy) { $0.union($1) }
  }

  /// Carries each node's secrecy to all that it bears on. Every tree is made through this, so no later code meets a
  /// password, or private text without its mark. Gives the private values.
  mutating func spreadSecrecy() -> [RichText] {
    guard !deepSecrecy.isEmpty else { return [] }
    spread([])

    var captions: Set<String> = []
    var privateValues: [RichText] = []
    forEachNode { node in
      if node.secrecy == .privateValue, let value = node.value { privateValues.append(value) }
      if node.secrecy.contains(.private), let caption = node.labelledBy { captions.insert(caption) }
    }
    concealCopies(of: privateValues)
    guard !captions.isEmpty else { return privateValues }
    changeEachNode { node in
      if node.id.map(captions.contains) == true { node.keepSecret(.private) }
    }
    spread([])
    return privateValues
  }

  private mutating func spread(_ inherited: Secrecy) {
    // A node and its stand-in are one element.
    let standIns = sequence(first: self) { $0.standIn.first }
    keepSecret(standIns.reduce(inherited) { $0.union($1.secrecy) })
    if secrecy.contains(.private) { changeTexts { $0.madePrivate() } }
    for index in standIn.indices { standIn[index].spread(secrecy) }

    // What is inside a secure field may be its secret. Only the ids are kept, for events to name.
    guard !secrecy.contains(.secure) else {
      children = coveredIDs
      return
    }
    for index in children.indices { children[index].spread(secrecy.subtracting(.privateValue)) }

    // The value of a row that merges a secure field is that field's.
    let mergesValue = value != nil && disposition == .stop && mergesChildren
    if mergesValue, element(inheriting: Inheritance()).secrecy.contains(.secure) {
      value = Secrecy.secure.guarding(value)
    }
  }

  private var coveredIDs: [Node] {
    var stubs: [Node] = []
    for child in children {
      child.forEachNode { node in
        var stub = Node()
        (stub.id, stub.identity) = (node.id, node.identity)
        if stub.id != nil { stubs.append(stub) }
      }
    }
    return stubs
  }
}
