import Documents
import Navigation
import SpokenText
import UITree

extension Tree {
  /// The tree in utter's own format, as it may be stored: private text is redacted.
  package var json: JSON { json(isRedacted: true) }

  /// The tree with the text of private nodes and their mark, so that it reads back as the same tree.
  package var unwrappedJSON: JSON { json(isRedacted: false) }

  private func json(isRedacted: Bool) -> JSON {
    func json(of view: NodeView) -> JSON {
      let source = view.node.flow == nil ? view.related(by: .labelledBy).first : nil
      let borrowedID = source?.identity.json == nil ? source?.node.id : nil
      return view.node.json(as: view.identity, isRedacted: isRedacted)
        + ["labelledBy": .string(borrowedID), "children": .list(view.children.map(json))]
    }
    // A title has no mark of its own, so only a private root keeps it private when it is read back.
    let title = title.map { root.node.secrecy.contains(.private) && !isRedacted ? $0.unwrappedJSON : $0.json }
    return ["title": title, "platform": .keyword(platform)] + json(of: root)
  }
}

extension Node {
  /// The node without its children.
  package func json(as identity: NodeID, isRedacted: Bool = true) -> JSON {
    let writeMarked: (RichText) -> JSON = { isRedacted ? $0.json : $0.unwrappedJSON }
    // Only a private node has a mark to keep its text private when it is read back.
    let isMarked = secrecy.contains(.private)
    func write(_ text: RichText) -> JSON { isMarked ? writeMarked(text) : text.json }
    var markupSource = self
    // A slider's ends can give a private value away.
    if isRedacted, !secrecy.isEmpty { markupSource.range = nil }
    let unimplied = flow == nil ? roles : roles.subtracting(role.withImplied)
    return [
      "uid": identity.json, "id": .string(id), "label": label.map(write), "value": value.map(write),
      "placeholder": placeholder.map(write),
      "traits": Traits(roles: unimplied, states: states, isSecure: isSecure).json,
      "role": .keyword(flow == nil ? specificRole : role), "flow": .keyword(flow),
      "roleDescription": roleDescription.map(write), "hint": hint.map(write), "error": error.map(write),
      "container": .keyword(flow == nil ? container : nil), "grouping": .keyword(grouping), "hidden": .flag(isHidden),
      "modal": .flag(isModal), "focused": .flag(isFocused), "order": order.json,
      "sortPriority": .number(sortPriority == 0 ? nil : sortPriority),
      "direction": .keyword(direction), "actions": .list(actions.map(write)),
      "content": .list(content.map { $0.json(writing: writeMarked) }), "rotors": .list(rotors.map(JSON.string)),
      "keyboard": .string(keyboard), "cell": cell?.json, "headingLevel": .integer(headingLevel),
      "position": .list([.integer(position?.index), .integer(position?.count)]), "language": .string(language),
      "live": .keyword(live), "atomic": .flag(isAtomic), "relevant": .list(relevant?.members.map(JSON.keyword) ?? []),
      "busy": .flag(isBusy), "unread": .keyword(unread), "sayAs": .keyword(sayAs), "private": .flag(isMarked),
      "selector": .string(origin.selector), "shownText": drawn.unspoken.map(write),
      "markup": markupSource.markup(writing: write), "frame": frame?.json,
    ]
  }
}

extension Order {
  fileprivate var json: JSON? {
    switch self {
    case .automatic: nil
    case .given: "given"
    case .ids(let ids): JSON(.array(ids.compactMap(JSON.string)))
    }
  }
}

extension Frame {
  package var json: JSON? { .list([x, y, width, height].map(JSON.number)) }
}

extension Cell {
  fileprivate var json: JSON {
    [
      "row": .integer(row), "column": .integer(column), "rowSpan": .integer(rowSpan == 1 ? nil : rowSpan),
      "columnSpan": .integer(columnSpan == 1 ? nil : columnSpan), "header": .keyword(header),
    ]
  }
}

extension CustomContent {
  fileprivate func json(writing write: (RichText) -> JSON) -> JSON {
    [
      "label": label.map(write), "value": value.map(write), "important": .flag(isImportant),
      "private": .flag((label ?? value)?.isPrivate == true),
    ]
  }
}
