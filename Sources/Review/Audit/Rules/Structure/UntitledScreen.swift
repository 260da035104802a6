struct UntitledScreen: ScreenRule {
  let name = "untitled-screen"
  let severity = Severity.warning
  let summary = "A screen has no title and no heading."

  func faults(on screen: AuditedScreen) -> [Fault] {
    let (stops, groups) = (screen.screen.stops, screen.screen.groups)
    // Most Android dumps carry neither, whatever the app does. A couple of elements are a component, not a screen.
    guard screen.screen.tree.platform != .android, stops.count > 2, screen.screen.title == nil,
      !stops.contains(where: \.node.isHeading),
      !groups.contains(where: { $0.label != nil && $0.stops == stops.indices })
    else { return [] }
    return [
      Fault(advice: "this is the first thing said, and nothing names the screen; add a title or a heading", stop: 0)
    ]
  }
}
