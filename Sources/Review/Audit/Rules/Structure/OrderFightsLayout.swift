struct OrderFightsLayout: ScreenRule {
  let name = "order-fights-layout"
  let severity = Severity.warning
  let summary = "The reading order jumps back up the screen."
  let help = "Order the elements as they are laid out."
  let guideline = Guideline.meaningfulSequence

  func faults(in context: AuditContext) -> [Fault] {
    // An iOS dump has the system's order, not the author's, and that reads a keyboard after the tab bar beneath it.
    guard context.screen.platform != .ios else { return [] }
    let stops = context.screen.stops
    return stops.indices.dropFirst().filter { index in
      guard stops[index].group == stops[index - 1].group, let frame = stops[index].node.frame,
        let before = stops[index - 1].node.frame
      else { return false }
      // A page's columns and banners are laid out freely, and only its fields are gone through in turn.
      if context.screen.platform == .web, !stops[index].node.isField || !stops[index - 1].node.isField { return false }
      // Going up to the top of the next column is natural. Going straight up is not.
      let sharedWidth = min(frame.maxX, before.maxX) - max(frame.x, before.x)
      return frame.maxY <= before.y && sharedWidth > min(frame.width, before.width) / 2
    }.map {
      // An Android dump does not show an author's order.
      Fault(
        advice: "this is read after something that lies below it; order it as it is laid out", stop: $0,
        isSure: context.screen.platform != .android)
    }
  }
}
