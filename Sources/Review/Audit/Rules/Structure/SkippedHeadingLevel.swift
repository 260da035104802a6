import Navigation
import UITree

struct SkippedHeadingLevel: ScreenRule {
  let name = "skipped-heading-level"
  let severity = Severity.warning
  let summary = "A heading is more than one level below the one before it."
  let help = "Use the next level down."
  let guideline = Guideline.infoAndRelationships

  func faults(in context: AuditContext) -> [Fault] {
    let headings = context.screen.stops.enumerated().compactMap { index, stop in
      stop.node.headingLevel.map { (stop: index, level: $0) }
    }
    // A level that is chosen for its looks is one fault, however often it is used.
    var reported: Set<Int> = []
    let skips = zip(headings, headings.dropFirst()).filter {
      $1.level > $0.level + 1 && reported.insert($1.level).inserted
    }
    return skips.map { before, heading in
      let advice = "after level \(before.level) it sounds as if a section was missed; make it level \(before.level + 1)"
      return Fault(advice: advice, stop: heading.stop)
    }
  }
}
