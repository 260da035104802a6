import UITree

extension Element.TablePlace {
  /// The row's, and then the column's.
  var headers: [Node] { rowHeaders + columnHeaders }
}

/// What several styles say alike.
extension Parts {
  /// The name of each container that has just been entered, and a word for a dialog or an alert.
  mutating func addEntry(of element: Element, namingLists: Bool = true) {
    for group in element.entered where !group.isMinor && (namingLists || !group.isList) {
      add(element.name(of: group))
      add(.dialog, if: group.kind == .dialog)
      add(.alert, if: group.kind == .alert)
      add(element.description(of: group))
    }
  }

  /// Which of a set is the current one, and how a column is sorted. Only the web has either.
  mutating func addCurrentAndSort(in states: States) {
    add(
      [
        .current: .current, .currentPage: .currentPage, .currentStep: .currentStep, .currentLocation: .currentLocation,
        .currentDate: .currentDate, .currentTime: .currentTime, .sortedAscending: .sortedAscending,
        .sortedDescending: .sortedDescending,
      ], in: states)
  }

  mutating func add(headers: [Node]) {
    for header in headers.map({ Element($0) }) { add(header.label + header.value) }
  }

  mutating func add(place: Element.TablePlace) {
    add(.spansRows, count: place.rowSpan)
    add(.spansColumns, count: place.columnSpan)
    add(.row, count: place.row)
    add(.column, count: place.column)
  }

  mutating func addHeading(of node: Node) {
    if let level = node.headingLevel { add(.headingLevel, count: level) } else { add(.heading, if: node.isHeading) }
  }
}
