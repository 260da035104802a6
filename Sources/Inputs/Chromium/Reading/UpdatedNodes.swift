import TreeFormats

/// The nodes that Chromium has said are different, as they now are. It tells only of those that were fetched one by one.
struct UpdatedNodes {
  private static let mostNodes = 20_000

  /// By session, and then by id.
  private(set) var nodes: [String: [String: AXNode]] = [:]
  /// False once there may be changes that are not among the nodes.
  private(set) var isComplete = true

  mutating func add(_ updated: [AXNode], in session: String) {
    guard isComplete else { return }
    for node in updated { nodes[session, default: [:]][node.id] = node }
    if nodes[session]?.count ?? 0 > Self.mostNodes { giveUp() }
  }

  mutating func giveUp() { (nodes, isComplete) = ([:], false) }
}
