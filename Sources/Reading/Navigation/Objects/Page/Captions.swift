import SpokenText
import UITree

/// Tells which text only names a field beside it, or the container around it. Such text is no stop of its own.
struct Captions {
  /// For each text node in a caption, the nodes that the caption names.
  private var named: [NodeID: [NodeView]] = [:]

  init(in tree: Tree) {
    let labelled = tree.referringNodes.filter { $0.node.flow != nil }
    var namedBySource: [NodeID: [NodeView]] = [:]
    for view in labelled.sorted(by: { $0.identity.number < $1.identity.number }) where !view.node.isHidden {
      for source in view.related(by: .labelledBy) where source.couldBeCaption(of: view) {
        namedBySource[source.identity, default: []].append(view)
      }
    }
    for (source, views) in namedBySource {
      tree[source]?.forEachNode { if $0.node.isText { named[$0.identity] = views } }
    }
  }

  /// The nodes whose names a run of text is made of. Some formats join the captions of two neighbours.
  func nodes(namedBy texts: [NodeView], reading label: RichText) -> [NodeView] {
    guard !named.isEmpty, texts.allSatisfy({ named[$0.identity] != nil }), let views = named[texts[0].identity] else {
      return []
    }
    let key = label.bareKey
    let alone = views.filter { $0.node.label?.bareKey == key }
    guard alone.isEmpty, views.count == 2 else { return alone }
    let orders = [views, views.reversed()]
    return orders.first { RichText(joining: $0.compactMap(\.node.label), separator: " ")?.bareKey == key } ?? []
  }
}

extension Node {
  private static let rolesWithCaption = Roles.fields.union(.boxes).union([.combobox, .adjustable, .progressbar])

  /// Whether text beside the node can be its caption.
  package var takesCaption: Bool { roles.containsAny(of: Self.rolesWithCaption) || isSecure || container == .group }
}

extension Roles {
  /// Check boxes and their like, whose caption comes after them.
  package static let boxes: Roles = [.checkbox, .radio, .switch]
}

extension NodeView {
  /// The container or the cell that the node is directly in.
  private var section: NodeID? {
    let isSection = { (node: Node) in
      let isUnnamed = node.label == nil && [.form, .region, .group].contains(node.role)
      return (node.container != nil && !isUnnamed) || node.roles.containsAny(of: .cells)
    }
    return lineage.first { isSection($0.node) }?.identity
  }

  fileprivate func couldBeCaption(of view: NodeView) -> Bool {
    let isInsideIt = section == view.identity && view.node.container != nil && identity != view.identity
    return isInsideIt || (view.node.takesCaption && section == view.parent?.section)
  }
}
