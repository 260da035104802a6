import Documents
import UITree

extension Tree {
  /// The tree in utter's own format, which reads back as the same tree.
  package var json: JSON {
    ["title": title?.json, "platform": .keyword(platform)] + root.json
  }
}

extension Node {
  package var json: JSON {
    [
      "id": .string(id), "label": label?.json, "value": value?.json, "placeholder": placeholder?.json,
      "traits": traits.json, "role": .keyword(role), "hint": hint?.json, "error": error?.json,
      "container": .keyword(container), "grouping": .keyword(grouping), "hidden": .flag(isHidden),
      "modal": .flag(isModal), "order": order.json, "sortPriority": .number(sortPriority == 0 ? nil : sortPriority),
      "direction": .keyword(direction), "labelledBy": .string(labelledBy), "actions": .list(actions.map(JSON.string)),
      "content": .list(content.map(\.json)), "rotors": .list(rotors.map(JSON.string)), "keyboard": .string(keyboard),
      "cell": cell?.json, "headingLevel": .integer(headingLevel),
      "position": .list([.integer(position?.index), .integer(position?.count)]), "language": .string(language),
      "live": .keyword(live), "sayAs": .keyword(sayAs), "private": .flag(isPrivate), "frame": frame?.json,
      "representation": representation.first?.json, "children": .list(children.map(\.json)),
    ]
  }
}

extension Traits {
  package var json: JSON? { .list(members.map { .string($0.name) }) }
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
  fileprivate var json: JSON { ["label": label?.json, "value": value?.json, "important": .flag(isImportant)] }
}
