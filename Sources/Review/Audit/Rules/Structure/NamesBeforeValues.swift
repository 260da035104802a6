import Navigation
import UITree

struct NamesBeforeValues: ScreenRule {
  let name = "names-before-values"
  let severity = Severity.warning
  let summary = "A column of names is read before the column of their values."
  let help = "Make each name and its value one element, or order them by row."
  let guideline = Guideline.meaningfulSequence

  private static let rowCounts = 3...50
  /// Two columns of a menu or a footer are both words, and are rightly read one after the other.
  private static let leastShareOfValues = 0.5

  func faults(in context: AuditContext) -> [Fault] {
    let nodes = context.screen.stops.map(\.node)
    var faults: [Fault] = []
    var start = 0
    while start < nodes.count {
      let names = column(in: nodes[start...])
      if Self.rowCounts.contains(names.count), areValues(nodes[names.endIndex...].prefix(names.count), of: names) {
        let advice =
          "\(names.count) names are read, and only then their values; make each pair one element, or order them by row"
        // A page's cards, side by side, look the same.
        faults.append(Fault(advice: advice, stop: start, isSure: context.screen.platform != .web))
      }
      start = max(names.endIndex, start + 1)
    }
    return faults
  }

  /// The plain texts at the start that each lie below the last. Those that the next stop is not beside are left out.
  private func column(in nodes: ArraySlice<Node>) -> ArraySlice<Node> {
    var above: Frame?
    let texts = nodes.prefix { node in
      guard !node.isControl, node.label != nil, let frame = node.frame else { return false }
      if let above, frame.middleY <= above.maxY { return false }
      above = frame
      return true
    }
    guard let next = nodes[texts.endIndex...].first else { return texts }
    return texts.drop { !next.isBeside($0) }
  }

  private func areValues(_ values: ArraySlice<Node>, of names: ArraySlice<Node>) -> Bool {
    guard values.count == names.count, zip(values, names).allSatisfy({ $0.isBeside($1) }) else { return false }
    let likely = zip(values, names).count { value, name in
      let hasNoNameOfItsOwn = value.isControl && (value.isField || value.label == nil)
      let followsColon = name.label?.shown.hasSuffix(":") == true
      let hasDigits = value.label?.shown.contains(where: \.isNumber) == true
      return hasNoNameOfItsOwn || followsColon || hasDigits
    }
    return Double(likely) >= Double(names.count) * Self.leastShareOfValues
  }
}

extension Frame {
  fileprivate var middleY: Double { y + height / 2 }
}

extension Node {
  fileprivate func isBeside(_ name: Node) -> Bool {
    guard let frame, let other = name.frame else { return false }
    return other.y <= frame.middleY && frame.middleY <= other.maxY && !frame.intersects(other)
  }
}
