import Support
import Wire

extension ReplyLine {
  private static let timeWidth = 6
  private static let kindWidth = 14

  /// The reply as lines of a timeline for people: what was said, what was cut and by what, what was never heard.
  package var timelineLines: [String] {
    switch reply {
    case .tone(let tone): return [row("tone", tone.rawValue)]
    case .device(let state): return [row("device", state.rawValue)]
    case .status(let status): return [status.json.compactText]
    case .error, .accepted, .done: return []
    case .utterance(let report):
      let reason = report.reason?.rawValue ?? ""
      switch report.stage {
      case .started:
        let words = report.spoken == report.text ? [] : [row("said as", report.spoken, isTimed: false)]
        return [row(report.kind.rawValue, report.text)] + words
      case .finished:
        return []
      case .interrupted:
        let heard = report.heard.flatMap { $0.isEmpty ? nil : "after \"\($0)\"" } ?? "before its first word"
        return [row("cut", "\(report.text) (by \(reason), \(heard))")]
      case .dropped:
        return [row("never heard", "\(report.text) (\(reason))")]
      }
    }
  }

  private func row(_ what: String, _ text: String, isTimed: Bool = true) -> String {
    let time = isTimed ? at.secondsText : ""
    let indent = String(repeating: " ", count: max(0, Self.timeWidth - time.count))
    return indent + time + "  " + what.padded(to: Self.kindWidth) + text.terminalSafe
  }
}
