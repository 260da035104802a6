import SpokenText

/// A reader judges a field by all that its source knows. This judges it again by the name that a listener hears.
extension Node {
  /// What a field would call for with this label. `context` are the texts around it that may name it.
  func secrecyAsField(label: RichText?, context: [RichText?] = []) -> Secrecy {
    guard isField else { return [] }
    let ownNames = [label, placeholder].compactMap(\.self)
    let captions = (context + [hint]).filter { $0?.shown.couldBeCaption == true }
    let names = ownNames.isEmpty ? captions + children.map(\.label) : ownNames
    return FieldEvidence(
      isMasked: false, names: names.map { $0?.shown },
      identifiers: [id.flatMap { $0.split(separator: "/").last.map(String.init) }],
      isSearch: traits[.searchField], value: value?.shown
    ).secrecy
  }

  /// Keeps the value of each field private that asks for a secret, although nothing has marked it.
  mutating func judgeFields() {
    guard includesNode(where: { $0.isField && $0.secrecy.isEmpty }) else { return }
    var labels: [String: RichText] = [:]
    forEachNode { node in
      if let id = node.id, labels[id] == nil { labels[id] = node.label }
    }
    var textBefore: RichText?
    changeEachNode { node in
      if node.isField, node.secrecy.isEmpty {
        let label = node.labelledBy.flatMap { labels[$0] } ?? node.label
        node.keepSecret(node.secrecyAsField(label: label, context: [textBefore]))
      }
      if node.label != nil || node.isControl { textBefore = node.isControl || node.isHeading ? nil : node.label }
    }
  }
}

extension String {
  private static let mostWordsInCaption = 4

  /// A sentence or a question near a field can mention a password without asking for one.
  fileprivate var couldBeCaption: Bool {
    !hasSuffix("?") && split(separator: " ", maxSplits: Self.mostWordsInCaption).count <= Self.mostWordsInCaption
  }
}
