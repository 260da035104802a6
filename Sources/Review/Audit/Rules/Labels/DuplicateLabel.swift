import Navigation
import SpokenText
import Support
import TreeFormats
import UITree

struct DuplicateLabel: ScreenRule {
  let name = "duplicate-label"
  let severity = Severity.warning
  let summary = "Several controls sound the same."
  let help = "Add to each what it acts on."
  let guideline = Guideline.headingsAndLabels
  let cause: Cause? = .label

  func faults(in context: AuditContext) -> [Fault] {
    let stops = context.screen.stops
    let controls = stops.indices.filter { index in
      let node = stops[index].node
      let isKnownByPlace = node.cell != nil || node.roles[.keyboardKey]
      // A row's label is the texts that are in sight, and no author's.
      let isRow = node.origin.mergedTexts > 1
      return node.isControl && !isKnownByPlace && !isRow && stops[index].bareLabel?.contains(where: \.isLetter) == true
        && !context.screen.isInProse(stops[index]) && !context.screen.belongsToNeighbour(stops[index])
    }
    // A named container, a value or a different role is enough to tell two apart.
    let alike = Dictionary(grouping: controls) { index in
      let (node, container) = (stops[index].node, context.screen.groups(around: index).last { $0.label != nil })
      let role = node.traits.subtracting(.changing).members.map(\.name).joined()
      let value = node.roles[.switch] ? nil : node.value
      return [RichText(nonBlank: stops[index].bareLabel), value, container?.label, RichText(role)].map { $0?.key }
    }
    return alike.values.filter { $0.count > 1 && !couldDoTheSame($0, on: context.screen) }.map { same in
      let advice = "\(same.count) controls have this label; add what each acts on, as in \"Delete groceries\""
      // On real pages, nearly all such controls are told apart by what is around them. So is one in a card or a row.
      let areToldApart = same.allSatisfy(context.screen.isInRow) || same.allSatisfy(context.screen.namesThing)
      return Fault(advice: advice, stop: same.first, isSure: context.screen.platform != .web && !areToldApart)
    }
  }

  private func couldDoTheSame(_ alike: [Int], on screen: Screen) -> Bool {
    let addresses = Set(alike.map { screen.stops[$0].node.origin.address })
    if addresses.count == 1, addresses.isDisjoint(with: [nil, "", "#"]) { return true }
    // A page has its menu or its search box at both ends. Two in one list are two things.
    guard alike.count == 2 else { return false }
    if screen.platform == .web { return Set(alike.map { screen.enclosures(of: $0).last?.identity }).count > 1 }
    return alike.allSatisfy(screen.namesThing)
  }
}

extension Screen {
  private static let mostControlsInRow = 8
  private static let mostChildrenOfCodeWrapper = 3

  /// On Android, text that can be tapped is the name of a thing, such as an app, and not of what is done to one.
  fileprivate func namesThing(_ stop: Int) -> Bool {
    platform == .android && !stops[stop].node.roles.containsAny(of: [.button, .link])
  }

  /// Whether the stop lies within a control that is said shortly before it.
  fileprivate func isInRow(_ stop: Int) -> Bool {
    guard let frame = stops[stop].node.frame else { return false }
    return stops[..<stop].suffix(Self.mostControlsInRow).contains {
      $0.node.isControl && $0.node.frame != frame && $0.node.frame?.contains(frame) == true
    }
  }

  /// Whether the stop is always beside what it acts on: a disclosure in its section, or a button by a code block.
  fileprivate func belongsToNeighbour(_ stop: Stop) -> Bool {
    let view = source(of: stop)
    let beside = view.parent.flatMap { $0.childIDs.count <= Self.mostChildrenOfCodeWrapper ? $0.children : nil } ?? []
    return stop.node.roles[.summary]
      || (stop.node.roles[.button] && (beside + view.ancestors).contains(where: \.node.isCode))
  }

  /// Whether the stop is a link in a sentence, which tells it from its namesakes.
  fileprivate func isInProse(_ stop: Stop) -> Bool {
    guard stop.node.roles[.link], let block = source(of: stop).ancestors.first(where: { !$0.node.flowsWithText }),
      block.node.role == .paragraph
    else { return false }
    return block.content.contains { $0.node.isText && $0.node.label?.shown.hasLetterOrDigit == true }
  }
}
