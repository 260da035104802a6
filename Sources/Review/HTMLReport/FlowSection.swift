import Replay
import Support

/// A flow: a bar for each utterance along one time line, which shows what cut what.
struct FlowSection {
  let subject: Page.Subject
  let replay: Replay

  func render(_ clips: inout Clips) -> (title: String?, summary: String, body: HTML) {
    let sounds = Dictionary(grouping: replay.sounds, by: \.playback.id)
    let total = max(
      replay.sounds.map { $0.start + $0.playback.modelledDuration - $0.offset }.max() ?? .zero, .seconds(1))
    func span(from start: Duration, for length: Duration) -> HTML {
      "left:\(start / total * 100)%;width:\(length / total * 100)%"
    }
    var findings = Dictionary(grouping: subject.findings, by: \.line)
    let outcomes = replay.outcomes

    let rows = outcomes.enumerated().map { index, outcome -> HTML in
      let report = outcome.report
      let heard = sounds[report.utterance] ?? []
      let isCut = report.stage == .interrupted
      let length = heard.reduce(Duration.zero) { $0 + $1.length }
      var bars = heard.map { #"<i style="\#(span(from: $0.start, for: $0.length))"></i>"# as HTML }
      if isCut, let last = heard.last {
        let unheard = span(from: last.start + last.length, for: last.playback.modelledDuration - length)
        bars.append(#"<i class="lost" style="\#(unheard)"></i>"#)
      }
      let button = clips.button(
        String(index + 1), named: "Play utterance \(index + 1)", playing: heard.prefix(1).map(\.playback),
        cut: isCut ? length : nil)
      let when = heard.first.map { " at \($0.start.secondsText) s" } ?? ""
      let ending: HTML? =
        report.stage == .finished ? nil : ", <b>\(report.outcome)</b>\(report.heard.map { " after “\($0)”" as HTML })"
      let advice = findings.removeValue(forKey: outcome.line)?.markup(quoting: true)
      return """
        <li class="\(report.stage.rawValue)">\(button)<div><p dir="auto">\(report.text)</p>
        <p class="quiet">\(report.kind.rawValue)\(when)\(ending)</p>
        \(advice)</div><div class="track" aria-hidden="true">\(bars)</div></li>
        """
    }
    let unplaced = subject.findings.filter { findings[$0.line] != nil }
    let lost = outcomes.count { $0.report.stage != .finished }
    let summary = "\(outcomes.count.counting("utterance")) in \(total.secondsText) s, \(lost) cut or never heard"
    return (nil, summary, "\(unplaced.markup(quoting: true))<ol class=\"speech flow\">\(rows)</ol>")
  }
}
