import Audit
import Navigation
import Phrasing
import SpokenText
import Support
import TreeFormats
import UITree

/// A screen: its wireframe, and its transcript with the findings and the other wordings in place.
struct ScreenView: SubjectView {
  let subject: Subject
  private let screen: Screen
  private let screenshot: Screenshot?
  /// By stop.
  private let findings: [Int?: [Finding]]
  private let wordings: [Int: Wordings.Entry]

  init(_ subject: Subject, dump: Dump, screenshot: Screenshot?) {
    self.subject = subject
    self.screenshot = screenshot
    screen = dump.screen
    findings = Dictionary(grouping: subject.findings, by: \.stop)
    var wordings: [Int: Wordings.Entry] = [:]
    for (index, stop) in dump.screen.stops.enumerated() { wordings[index] = subject.wordings.entry(for: stop.node) }
    self.wordings = wordings
  }

  var entry: Entry {
    let reworded = wordings.keys.sorted().map { ($0, screen.stops[$0].node.label?.shown ?? "no label") }
    return Entry(subject, title: screen.title?.shown, kind: .screen, reworded: reworded)
  }

  var wordingTargets: Set<String> { Set(wordings.values.map(\.target)) }

  var picture: HTML? {
    var flagged: [Int: Severity] = [:]
    for case (let stop?, let own) in findings {
      flagged[stop] = Severity.shown.first { severity in own.contains { $0.severity == severity } }
    }
    return Wireframe(screen: screen, flagged: flagged).render(over: screenshot)
      ?? screenshot.map { #"<div class="picture"><img src="\#($0.dataURL)" alt="The screenshot"></div>"# }
  }

  func speech(by reader: Reader, clips: inout Clips) -> HTML {
    let passages = Dictionary(grouping: reader.options.composer.read(screen), by: \.step.stop)
    let rows = screen.stops.indices.map { stop -> HTML in
      let (descriptions, number) = (passages[stop, default: []].map(\.description), stop + 1)
      let button = clips.button(
        String(number), named: "Play stop \(number)", playing: descriptions.flatMap(reader.playbacks), by: reader)
      let words = descriptions.map { $0.markup(language: screen.stops[stop].node.language) }
      let passedOver: HTML? = words.isEmpty ? #"<p class="quiet">This reader does not stop here.</p>"# : nil
      let others = wordings[stop].map { comparison(of: $0, at: stop, by: reader, clips: &clips) }
      return
        #"<li data-stop="\#(number)">\#(button)<div>\#(words)\#(passedOver)\#(findings[stop]?.markup())</div>\#(others)</li>"#
    }
    return #"\#(findings[nil]?.markup())<ol class="speech">\#(rows)</ol>"#
  }

  /// The element alone, under its own label and under each other.
  private func comparison(of wording: Wordings.Entry, at stop: Int, by reader: Reader, clips: inout Clips) -> HTML {
    var node = screen.stops[stop].node
    let labels = [node.label] + wording.labels.map { RichText($0) }
    let variants = zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", labels).map { letter, label -> HTML in
      node.label = label
      let alone = Screen(Tree(Branch(node), platform: screen.platform))
      guard !alone.stops.isEmpty else { return "" }
      let description = reader.options.composer.describe(alone: 0, in: alone)
      let playbacks = Array(reader.playbacks(of: description).prefix(1))
      let button = clips.button(
        String(letter), named: "Play wording \(letter) of stop \(stop + 1)", playing: playbacks, by: reader)
      let length = playbacks.reduce(Duration.zero) { $0 + $1.modelledDuration }
      let isPresent = letter == "A"
      let advice = isPresent ? [] : subject.auditor.findings(on: alone, isWholeScreen: false)
      return """
        <li>\(button)<div><p dir="auto">\(description.utterance.text)</p>
        <p class="quiet">\(isPresent ? "As it is now, about" : "About") \(length.secondsText) s</p>\(advice.markup())</div></li>
        """
    }
    return """
      <div class="wordings"><ul>\(variants)</ul>
      <button class="all">Compare the wordings of stop \(stop + 1)</button></div>
      """
  }
}
