struct UntitledScreen: ScreenRule {
  let name = "untitled-screen"
  let severity = Severity.warning
  let summary = "A screen has no title and no heading."
  let help = "Give it a title, or a heading at its top."
  let guideline = Guideline.pageTitled

  private static let mostStopsInComponent = 2

  func faults(in context: AuditContext) -> [Fault] {
    let (stops, groups) = (context.screen.stops, context.screen.groups)
    // Most Android dumps, and many of iOS's, have no title and no heading, whatever the app does.
    let isDumpOfIOS = context.screen.platform == .ios && context.screen.tree.root.node.frame != nil
    guard context.screen.platform != .android, !isDumpOfIOS, stops.count > Self.mostStopsInComponent else { return [] }
    let isOneNamedGroup = groups.contains { !$0.isMinor && $0.label != nil && $0.stops == stops.indices }
    guard context.screen.title == nil, !isOneNamedGroup, !stops.contains(where: \.node.isHeading) else { return [] }
    return [
      Fault(advice: "this is the first thing said, and nothing names the screen; add a title or a heading", stop: 0)
    ]
  }
}
