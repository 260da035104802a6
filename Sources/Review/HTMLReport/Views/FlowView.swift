import Navigation
import Replay
import ScreenReader
import Support
import Wire

/// A flow: a bar for each utterance along one time line, which shows what cut what.
struct FlowView: SubjectView {
  let subject: Subject
  let script: Script
  let wordingTargets: Set<String> = []
  let picture: HTML? = nil

  var entry: Entry { Entry(subject, title: nil, kind: subject.test == nil ? .flow : .test) }

  func speech(by reader: Reader, clips: inout Clips) -> HTML {
    var (keys, keyCounts) = ([Keystroke](), [Int: Int]())
    let replay = Replay(script.lines(options: subject.auditor.dumpOptions), options: reader.options) { step in
      if case .key(let key, _) = step.event { keys.append(key) }
      keyCounts[step.line] = keys.count
    }
    var keysShown = 0
    let (sounds, outcomes) = (Dictionary(grouping: replay.sounds, by: \.playback.id), replay.outcomes)
    let ends = replay.sounds.map { $0.start + $0.playback.modelledDuration - $0.offset }
    let total = max(ends.max() ?? .zero, .seconds(1))
    var findings = Dictionary(grouping: subject.findings, by: \.line)

    let rows = outcomes.enumerated().map { index, outcome -> HTML in
      let (report, number) = (outcome.report, index + 1)
      let heard = sounds[report.utterance] ?? []
      let cut = report.stage == .interrupted ? heard.reduce(Duration.zero) { $0 + $1.length } : nil
      let button = clips.button(
        String(number), named: "Play utterance \(number)", playing: heard.prefix(1).map(\.playback), by: reader,
        cut: cut)
      let saidAs: HTML? =
        report.spoken == report.text ? nil : #"<p class="quiet">Said as: <span dir="auto">\#(report.spoken)</span></p>"#
      let advice = findings.removeValue(forKey: outcome.line)?.markup(quoting: true)
      let pressed = keys.prefix(keyCounts[outcome.line ?? 0, default: 0]).dropFirst(keysShown).map {
        "<kbd>\($0.description)</kbd>" as HTML
      }
      keysShown += pressed.count
      return """
        <li class="\(report.stage.name)" data-stop="\(number)">\(button)<div>\(pressed)<p dir="auto">\(report.text)</p>
        \(saidAs)<p class="quiet">\(caption(of: report, startingAt: heard.first?.start))</p>\(advice)</div>
        <div class="track" aria-hidden="true">\(bars(for: heard, cutAfter: cut, within: total))</div></li>
        """
    }
    let unplaced = subject.findings.filter { findings[$0.line] != nil }
    let lost = outcomes.count { $0.report.stage != .finished }
    return """
      <p class="quiet">\(outcomes.count.counting("utterance")) in \(total.secondsText) s, \(lost) cut or never heard</p>
      \(unplaced.markup(quoting: true))<ol class="speech flow">\(rows)</ol>
      """
  }

  private func caption(of report: UtteranceReport, startingAt start: Duration?) -> HTML {
    let when = start.map { " at \($0.secondsText) s" } ?? ""
    let ending: HTML = ", <b>\(report.outcome)</b>\(report.heard.map { " after “\($0)”" as HTML })"
    return "\(report.kind.name)\(when)\(report.stage == .finished ? nil : ending)"
  }

  private func bars(for heard: [HeardSound], cutAfter cut: Duration?, within total: Duration) -> [HTML] {
    func span(from start: Duration, for length: Duration) -> HTML {
      "left:\(start / total * 100)%;width:\(length / total * 100)%"
    }
    let played = heard.map { #"<i style="\#(span(from: $0.start, for: $0.length))"></i>"# as HTML }
    guard let cut, let last = heard.last else { return played }
    let unheard = span(from: last.start + last.length, for: last.playback.modelledDuration - cut)
    return played + [#"<i class="lost" style="\#(unheard)"></i>"#]
  }
}
