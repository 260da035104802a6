import Documents

/// Tells a tree of utter's own from another tool's, by what its nodes look like.
///
/// Most tools write `children`, and many `label` or `value`, so no one key decides. Nor does an unknown key, which in
/// our own tree is only a warning.
struct NodeCensus {
  /// The keys in which other tools give what we give in `traits`.
  private static let foreignKindKeys: Set<String> = ["type", "class", "classname", "tag", "tagname", "elementtype"]
  private static let spokenKeys: [NodeKey] = [.label, .traits, .value, .hint, .placeholder, .children]
  /// A large tree is judged by its start.
  private static let mostNodesCounted = 1000

  private var ownNodes = 0
  private var foreignNodes = 0
  /// Whether it has any key that a structured log's line would not, as `id` and `error` are not.
  private(set) var hasSpokenKey = false

  init(of json: JSON) { count(json.asList) }

  var isOurs: Bool { ownNodes >= foreignNodes }

  private mutating func count(_ nodes: [JSON]) {
    for node in nodes where !node.isNull {
      guard ownNodes + foreignNodes < Self.mostNodesCounted else { return }
      guard let members = node.members else {
        foreignNodes += 1
        continue
      }
      let (children, isOurs) = judge(members)
      if isOurs == true { ownNodes += 1 } else if isOurs == false { foreignNodes += 1 }
      count(children)
    }
  }

  /// A node that only holds others says nothing either way.
  private mutating func judge(_ members: [JSON.Member]) -> (children: [JSON], isOurs: Bool?) {
    var keys: [NodeKey] = []
    var unknown: [JSON.Member] = []
    var children: [JSON] = []
    for member in members {
      guard
        let key = NodeKey(loosely: member.key) ?? Self.spokenKeys.first(where: { member.key.isSlip(for: $0.rawValue) })
      else {
        unknown.append(member)
        continue
      }
      keys.append(key)
      if key == .children || key == .representation { children += member.value.asList }
    }
    hasSpokenKey = hasSpokenKey || keys.contains(where: Self.spokenKeys.contains)

    if keys.contains(.traits) { return (children, true) }
    let hasForeignKind = unknown.count > 1 && unknown.contains { Self.foreignKindKeys.contains($0.key.foldedKeyword) }
    let hasForeignChildren = children.isEmpty && unknown.contains { $0.value.array?.first?.members != nil }
    if hasForeignKind || hasForeignChildren { return (children, false) }
    if keys.contains(.label) { return (children, true) }
    return (children, children.isEmpty ? unknown.isEmpty : nil)
  }
}
