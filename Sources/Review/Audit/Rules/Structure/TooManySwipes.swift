struct TooManySwipes: ScreenRule {
  let name = "too-many-swipes"
  let severity = Severity.warning
  let summary = "A long run of stops has no container or heading to skip by."
  let help = "Add headings or containers to skip by."
  let guideline = Guideline.bypassBlocks

  private static let longestRun = 100

  func faults(in context: AuditContext) -> [Fault] {
    let stops = context.screen.stops
    // A page's section can be left by the next heading.
    if context.screen.platform == .web, stops.contains(where: \.node.isHeading) { return [] }
    var faults: [Fault] = []
    var start = 0
    for index in 0...stops.count {
      // What is inside a container can be skipped in one move.
      let isSkippable = index < stops.count && (stops[index].node.isHeading || stops[index].group != nil)
      guard isSkippable || index == stops.count else { continue }
      if index - start > Self.longestRun {
        let advice = "it takes \(index - start) swipes to get past this run; put it in a container, or add headings"
        faults.append(Fault(advice: advice, stop: start))
      }
      start = index + 1
    }
    return faults
  }
}
