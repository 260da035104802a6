import SpokenText
import UITree

extension Screen {
  /// An app's stops and groups in the shape of a page, with a block for each stop, so that any reader can lay them out.
  var asPage: Tree {
    let taken = Set(stops.map(\.identity))
    var open: [(group: Group?, branch: Branch)] = [(nil, Branch(Node(.document, flow: .block)))]
    func close(downTo depth: Int) {
      while open.count > depth + 1, let last = open.popLast() {
        open[open.count - 1].branch.children.append(last.branch)
      }
    }
    for stop in stops.indices {
      let groups = enclosures(of: stop)
      let kept = zip(groups, open.dropFirst()).prefix { $0.identity == $1.group?.identity }.count
      close(downTo: kept)
      for group in groups[kept...] {
        open.append((group, container(for: group, identity: taken.contains(group.identity) ? nil : group.identity)))
      }
      open[open.count - 1].branch.add(stops[stop])
    }
    close(downTo: 0)
    return Tree(rearranging: open[0].branch, title: title)
  }

  private func container(for group: Group, identity: NodeID?) -> Branch {
    var node = Node(group.role ?? group.kind.role, flow: .block, label: group.label)
    if !group.isMinor { node.addRole(group.kind.role) }
    (node.hint, node.roleDescription, node.error) = (group.description, group.roleDescription, group.error)
    (node.itemCount, node.position, node.drawn.caption) = (group.itemCount, group.position, group.caption)
    (node.states[.required], node.states[.invalid]) = (group.isRequired, group.isInvalid)
    let legend = group.caption.map { Branch(Node(group.isTable ? .caption : .legend, flow: .block, label: $0)) }
    return Branch(node, children: [legend].compactMap(\.self), identity: identity)
  }
}

extension Branch {
  fileprivate mutating func add(_ stop: Stop) {
    var element = stop.node
    (element.flow, element.isModal, element.relations) = (.block, false, Relations())
    element.container = nil
    var blocks = [Branch(element, identity: stop.identity)]
    if element.isControl, element.isHeading {
      var heading = Node(.heading, flow: .block)
      heading.headingLevel = element.headingLevel
      blocks = [Branch(heading, children: blocks)]
    }
    if let caption = element.drawn.caption { blocks.insert(Branch(Node(.label, flow: .block, label: caption)), at: 0) }
    guard let place = element.cell else {
      children += blocks
      return
    }
    if children.last?.cell != place {
      var cell = Node(place.header == .row ? .rowheader : place.header == .column ? .columnheader : .cell, flow: .block)
      cell.cell = place
      children.append(Branch(cell))
    }
    children[children.count - 1].children += blocks
  }
}
