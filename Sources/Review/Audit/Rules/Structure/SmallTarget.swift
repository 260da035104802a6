import Navigation
import Support
import UITree

struct SmallTarget: StopRule {
  let name = "small-target"
  let severity = Severity.note
  let summary = "A control is under \(Self.leastSize) points."
  let help = "Make it larger, or widen the area that takes touches."
  let guideline = Guideline.targetSize

  private static let side: Double = 44
  private static let leastSize = "\(Int(side)) by \(Int(side))"
  private static let leastAreaInDump = 0.6 * side * side
  /// The system sizes these controls, or they are part of a line of text.
  private static let exempt: Roles = [.keyboardKey, .switch, .adjustable, .link]

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    // Android's frames are in pixels, of a density that the dump does not give.
    guard [nil, .ios].contains(context.screen.platform), node.isControl, !node.isField,
      !node.roles.containsAny(of: Self.exempt), !node.states[.disabled],
      let frame = node.frame, !frame.isEmpty, min(frame.width, frame.height) < Self.side
    else { return nil }
    // UIKit lets a touch land a little outside the frame that it reports, so a dump is judged by area.
    if context.screen.platform == .ios, frame.area >= Self.leastAreaInDump { return nil }
    let size = "\(Int(frame.width)) by \(Int(frame.height))"
    return "at \(size) points it is hard to find by touch; make it at least \(Self.leastSize)"
  }
}
