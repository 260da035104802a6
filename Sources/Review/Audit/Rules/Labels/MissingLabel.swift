import Navigation
import Support
import UITree

struct MissingLabel: StopRule {
  let name = "missing-label"
  let severity = Severity.error
  let summary = "A control has no label."
  let help = "Give it a label that names its purpose."
  let guideline = Guideline.nameRoleValue
  let cause: Cause? = .label

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    // A search field's role is name enough, and a placeholder has a rule of its own.
    guard node.isControl, node.label == nil, !context.mayHavePlaceholder(node),
      !node.roles.containsAny(of: [.searchbox, .backButton])
    else { return nil }
    // TalkBack says a filled field's text in place of its description, so a dump does not show whether it has one.
    if context.screen.platform == .android, node.isField, node.value != nil { return nil }
    // A list takes a long press on behalf of its rows.
    if node.roles.intersection(.controls) == [.longClickable] { return nil }
    // An Android dump leaves out the texts of a row that is mostly behind a bar.
    if context.screen.platform == .android, !node.roles[.button], context.screen.isCovered(stop) { return nil }
    // A page control's value, "Page 1 of 2", says what it is.
    if node.roles[.adjustable], node.value?.shown.contains(where: \.isLetter) == true { return nil }
    // ARIA 1.1 wraps a combo box round its field, which has the name and takes the focus.
    let isNamedField = { (inner: Node) in inner.isField && inner.label != nil }
    if node.roles[.combobox], !node.states[.acceptsFocus],
      context.screen.source(of: stop).includesNode(where: isNamedField)
    {
      return nil
    }
    if context.screen.isOverlay(stop) { return nil }
    return "nothing says what this control is for; give it a label that names its purpose"
  }

  /// An Android dump does not show `labelFor`, which names fields and switches, nor always a field's hint.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool {
    let isButton = stop.node.roles[.button] && !stop.node.roles[.switch]
    return context.screen.platform != .android || isButton
  }
}

extension Screen {
  private static let mostStopsInBar = 8

  /// Whether the stop only takes the touches of the control before it, whose frame it has.
  fileprivate func isOverlay(_ stop: Stop) -> Bool {
    guard platform == .android, stop.node.roles.intersection(.controls) == [.clickable], let frame = stop.node.frame,
      let index = self.stop(covering: stop.identity), index > 0
    else {
      return false
    }
    let before = stops[index - 1].node
    return before.isControl && before.frame == frame
  }

  /// Whether a bar's control is drawn over the stop's middle. A bar's controls are among the last stops.
  fileprivate func isCovered(_ stop: Stop) -> Bool {
    guard let frame = stop.node.frame else { return false }
    return stops.suffix(Self.mostStopsInBar).contains { other in
      guard other.identity != stop.identity, other.node.isControl, let cover = other.node.frame else { return false }
      return !cover.contains(frame) && !frame.contains(cover)
        && cover.contains(x: frame.x + frame.width / 2, y: frame.y + frame.height / 2)
    }
  }
}
