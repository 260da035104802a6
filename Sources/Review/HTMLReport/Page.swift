import Audit
import Documents
import Foundation
import Regression
import Replay
import ScreenReader
import Support
import TreeFormats

/// One self-contained HTML page that shows, and says, what a listener hears on some screens and flows.
package struct Page {
  /// A screen or a flow, with all that is known of it.
  package struct Subject {
    let file: String
    let input: Input
    let options: ScreenReader.Options
    let dumpOptions: DumpOptions
    let findings: [Finding]
    /// How it differs from its snapshot, if it has one and does.
    let difference: Difference?

    package init(
      file: String, input: Input, options: ScreenReader.Options, dumpOptions: DumpOptions, findings: [Finding],
      difference: Difference?
    ) {
      self.file = file
      self.input = input
      self.options = options
      self.dumpOptions = dumpOptions
      self.findings = findings
      self.difference = difference
    }
  }

  /// Near the start of every page.
  package static let signature: String = "<title>What a listener hears</title>"

  private var clips = Clips()
  private var sections: [HTML] = []
  private var contents: [HTML] = []
  private var findingCount = 0

  package init() {}

  package var isEmpty: Bool { sections.isEmpty }

  /// Whether some speech was left out to keep the page small.
  package var isOverfull: Bool { clips.isFull }

  /// `record` gives a playback as a WAV file, or `nil` if the engine fails on it.
  package mutating func add(_ subject: Subject, record: @escaping (Playback) -> [UInt8]?) {
    clips.record = record
    let id = "s\(sections.count + 1)"
    let (title, summary, body) =
      switch subject.input {
      case .screen(let dump): ScreenSection(subject: subject, dump: dump).render(&clips)
      case .flow(let script):
        FlowSection(
          subject: subject, replay: Replay(script.lines(options: subject.dumpOptions), options: subject.options)
        ).render(&clips)
      }
    let heading = title ?? subject.file.fileName
    let facts =
      [summary, subject.findings.count.counting("finding")]
      + (subject.difference == nil ? [] : ["differs from its snapshot"])
    findingCount += subject.findings.count
    contents.append("<li><a href=\"#\(id)\">\(subject.file)</a></li>")
    sections.append(
      """
      <section id="\(id)" aria-label="\(subject.file)">
      <header><div><h2>\(heading)</h2><p class="quiet">\(subject.file) · \(facts.joined(separator: " · "))</p></div>
      <button class="all" aria-label="Play all of \(subject.file)">Play all</button></header>
      \(subject.difference.map { ChangesSection(subject: subject, difference: $0).render(&clips) })
      \(body)
      </section>
      """)
  }

  package var text: String {
    let page: HTML = """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; media-src data:; \
      style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      \(HTML(trusting: Self.signature))
      <style>\(Self.styles)</style>
      </head>
      <body>
      <header class="top"><h1>What a listener hears</h1>
      <p class="quiet">\(sections.count.counting("file")) · \(findingCount.counting("finding")) · \
      Up and down arrows step through the speech, and Escape stops it.</p>
      <nav aria-label="Files"><ul>\(contents)</ul></nav></header>
      <main>\(sections)</main>
      <footer class="quiet">Made by utter. The wording follows public models of VoiceOver and TalkBack, and was not \
      checked on a device.</footer>
      \(clips.markup)
      <script>\(Self.script)</script>
      </body>
      </html>

      """
    return page.markup
  }
}

extension [Finding] {
  /// Beside its own stop, a finding need not quote what is heard.
  func markup(quoting: Bool = false) -> HTML {
    let paragraphs = map { finding -> HTML in
      let severity = finding.severity.name
      let text = quoting && finding.stop != nil ? finding.message : finding.advice
      let place: HTML? = finding.selector.map { " (<code>\($0)</code>)" }
      return #"<p class="finding \#(severity)"><b>\#(severity), \#(finding.rule):</b> \#(text)\#(place)</p>"#
    }
    return "\(paragraphs)"
  }
}
