import Documents
import Support

/// Tells a tree of utter's own from another tool's, by what its nodes look like.
///
/// Most tools write `children`, and many `label` or `value`, so no one key decides. Nor does an unknown key, which in
/// our own tree is only a warning.
struct NativeTreeDetector {
  private enum NodeKind {
    case ours
    case foreign
    /// Nothing to say, and keys that we do not know: a spacer with a note on it, or any data at all.
    case blank
    /// A node that only holds others.
    case wrapper
  }

  /// The keys in which other tools give a view's kind, its words, and its place or state.
  private static let kindKeys: Set<String> = [
    "type", "class", "classname", "tag", "tagname", "nodename", "elementtype",
  ]
  static let wordKeys: Set<String> = [
    "name", "text", "innertext", "textcontent", "contentdesc", "contentdescription", "description",
  ]
  private static let viewKeys: Set<String> = [
    "rect", "bounds", "coordinates", "x", "width", "enabled", "isenabled", "visible", "isvisible", "clickable",
  ]
  private static let spokenKeys: [NodeKey] = [.label, .traits, .value, .hint, .placeholder, .children]
  /// A large tree is judged by its start.
  private static let mostNodesCounted = 1000

  private var kinds: [NodeKind] = []
  /// Whether a node has a key such as `label`. `id` and `error` do not count, since a structured log has them too.
  private(set) var hasSpokenKey = false

  init(of json: JSON) { count(json.asList) }

  var isOurs: Bool {
    let ours = kinds.count { $0 == .ours }
    let isOnlyData = ours == 0 && kinds.contains(.blank)
    return !isOnlyData && ours >= kinds.count { $0 == .foreign }
  }

  private mutating func count(_ nodes: [JSON]) {
    for node in nodes where !node.isNull {
      guard kinds.count < Self.mostNodesCounted else { return }
      guard let members = node.members else {
        kinds.append(.foreign)
        continue
      }
      var known: [(key: NodeKey, value: JSON)] = []
      var unknown: [JSON.Member] = []
      for member in members {
        if let key = Self.key(member.key) { known.append((key, member.value)) } else { unknown.append(member) }
      }
      let children = known.filter { $0.key == .children || $0.key == .representation }.flatMap(\.value.asList)
      hasSpokenKey = hasSpokenKey || known.contains { Self.spokenKeys.contains($0.key) }
      kinds.append(Self.kind(known: known.map(\.key), unknown: unknown, hasChildren: !children.isEmpty))
      count(children)
    }
  }

  private static func key(_ written: String) -> NodeKey? {
    NodeKey(loosely: written) ?? spokenKeys.first { written.isSlip(for: $0.name) }
  }

  private static func kind(known: [NodeKey], unknown: [JSON.Member], hasChildren: Bool) -> NodeKind {
    if known.contains(.traits) { return .ours }
    let names = Set(unknown.map(\.key.foldedKeyword))
    let (hasKind, hasWords) = (!names.isDisjoint(with: kindKeys), !names.isDisjoint(with: wordKeys))
    let hidesNodes = !hasChildren && unknown.contains { $0.value.array?.first.map(couldBeView) == true }
    if hidesNodes { return .foreign }
    // A team may add one such key to its own nodes, but a view has several.
    let describesView = hasKind && (hasWords || !names.isDisjoint(with: viewKeys))
    if known.contains(.label) { return describesView ? .foreign : .ours }
    if hasChildren { return hasKind && names.count > 1 ? .foreign : .wrapper }
    if hasKind || hasWords { return .foreign }
    return unknown.isEmpty ? .ours : .blank
  }

  private static func couldBeView(_ json: JSON) -> Bool {
    json.members?.contains { $0.key == "label" || kindKeys.contains($0.key.foldedKeyword) } ?? false
  }
}
