import Documents
import SpokenText
import UITree

extension Tree {
  /// The tree in utter's own format, as it may be stored: private text is redacted.
  package var json: JSON {
    let safe = root.deepSecrecy.isEmpty ? self : changingRoot { root in root.changeEachNode { $0.withholdRange() } }
    return safe.json(writing: \.json)
  }

  /// With the text of private nodes and their mark, so that it reads back as the same tree.
  package var unwrappedJSON: JSON { json(writing: \.unwrappedJSON) }

  private func json(writing write: (RichText) -> JSON) -> JSON {
    // A title has no mark of its own, so only a private root keeps it private when it is read back.
    let title = title.map { root.secrecy.contains(.private) ? write($0) : $0.json }
    return ["title": title, "platform": .keyword(platform)] + root.json(writing: write)
  }
}

extension Node {
  /// A slider's ends can give a private value away.
  fileprivate mutating func withholdRange() {
    if !secrecy.isEmpty, markup.range != nil { markup.range = nil }
  }

  fileprivate func json(writing writeMarked: (RichText) -> JSON) -> JSON {
    // Only a private node has a mark to keep its text private when it is read back.
    let isMarked = secrecy.contains(.private)
    func write(_ text: RichText) -> JSON { isMarked ? writeMarked(text) : text.json }
    return [
      "id": .string(id), "label": label.map(write), "value": value.map(write), "placeholder": placeholder.map(write),
      "traits": traits.json, "role": .keyword(role), "roleDescription": roleDescription.map(write),
      "hint": hint.map(write), "error": error.map(write),
      "container": .keyword(container), "grouping": .keyword(grouping), "hidden": .flag(isHidden),
      "modal": .flag(isModal), "focused": .flag(isFocused), "order": order.json,
      "sortPriority": .number(sortPriority == 0 ? nil : sortPriority),
      "direction": .keyword(direction), "labelledBy": .string(labelledBy), "actions": .list(actions.map(write)),
      "content": .list(content.map { $0.json(writing: writeMarked) }), "rotors": .list(rotors.map(JSON.string)),
      "keyboard": .string(keyboard), "cell": cell?.json, "headingLevel": .integer(headingLevel),
      "position": .list([.integer(position?.index), .integer(position?.count)]), "language": .string(language),
      "live": .keyword(live), "atomic": .flag(isAtomic), "relevant": .list(relevant?.members.map(JSON.keyword) ?? []),
      "busy": .flag(isBusy), "unread": .keyword(unread), "sayAs": .keyword(sayAs),
      "private": .flag(secrecy.contains(.private)),
      "selector": .string(markup.selector), "shownText": markup.shownText.map(write),
      "markup": markup.json(writing: write), "frame": frame?.json,
      "representation": standIn.first?.json(writing: writeMarked),
      "children": .list(children.map { $0.json(writing: writeMarked) }),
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
  fileprivate var json: JSON? { .list([x, y, width, height].map(JSON.number)) }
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
