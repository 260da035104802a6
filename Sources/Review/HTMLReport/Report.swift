import Audit
import Catalogues
import Documents
import Essentials
import Regression
import Support

/// One self-contained HTML page that shows, and says, what a listener hears on some screens and flows.
///
/// Only the summary and the list are live when it opens. Each screen is stored as text until it is shown.
package struct Report {
  package static let standardTitle: String = "What a listener hears"
  /// Near the start of every page, whichever release made it.
  package static let signature: String =
    "default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
  /// About seven hours of speech.
  private static let mostSoundBytes = Int.megabytes(48)

  private let title: String
  private var entries: [Entry] = []
  private var unreadable: [Diagnostic] = []
  private var orphans: [String] = []
  private var stored: [HTML] = []
  private var clips = Clips()
  private var screenshots = Screenshots()
  private var findingsOfTests = KnownFindings()
  private var soundBytes = 0
  private var wordings: [String: Wordings.Entry] = [:]
  private var foundWordingTargets: Set<String> = []

  package init(title: String) { self.title = title }

  package var isEmpty: Bool { entries.isEmpty }

  /// What is to be given to `add(sound:for:)`, once every subject is in.
  package var clipsToRecord: [Clip] { clips.worthRecording }
  package var hasRoomForSound: Bool { soundBytes < Self.mostSoundBytes }

  package var warnings: [Diagnostic] {
    let unused = wordings.values.filter { !foundWordingTargets.contains($0.target) }.map(\.warning)
    return screenshots.warnings + unused.sorted { ($0.line ?? 0) < ($1.line ?? 0) }
  }

  package mutating func add(_ subject: Subject) {
    guard !entries.contains(where: { $0.file == subject.file }) else { return }
    let view: any SubjectView =
      switch subject.input {
      case .screen(let dump): ScreenView(subject, dump: dump, screenshot: screenshots.find(for: dump, in: subject.file))
      case .flow(let script): FlowView(subject: subject, script: script)
      }
    add(view)
  }

  /// The files of one catalogue, such as those of `values` and `values-de`, are shown as one table.
  package mutating func add(catalogues: [Subject]) {
    let paths = catalogues.map { CataloguePath($0.file) }
    let families = Dictionary(grouping: catalogues.indices) { paths[$0].family }
    for (family, files) in families.sorted(by: { $0.key < $1.key }) {
      let sourceFirst = files.sorted { paths[$0].isLikelySource && !paths[$1].isLikelySource }
      if let view = CatalogueView(sourceFirst.map { catalogues[$0] }, named: family.fileName) { add(view) }
    }
  }

  private mutating func add(_ view: some SubjectView) {
    let subject = view.subject
    var entry = view.entry
    // A suite's tests meet the same pages again and again.
    if subject.test != nil { entry.findings = findingsOfTests.takeNew(among: entry.findings) }
    entries.append(entry)
    stored += view.blocks(for: entry, clips: &clips)
    for wording in subject.wordings.entries { wordings[wording.target] = wording }
    foundWordingTargets.formUnion(view.wordingTargets)
  }

  /// The page lists what could not be read, so that it does not pass for the whole suite.
  package mutating func add(unreadable fault: Diagnostic) { unreadable.append(fault) }

  /// A snapshot whose screen or flow is gone.
  package mutating func add(orphan snapshot: String) { orphans.append(snapshot) }

  /// `sound` is an Ogg Opus file.
  package mutating func add(sound: [UInt8], for clip: Clip) {
    soundBytes += sound.count
    stored.append(HTML(trusting: Data(sound).base64EncodedString()).stored(as: "id=\"clip\(clip.number)\""))
  }

  package var text: String {
    let worstFirst = entries.sorted { $0.gravity > $1.gravity }
    let page: HTML = """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="\(Self.signature)">
      <title>\(title)</title>
      <style>\(Self.assets(ending: "css"))</style>
      </head>
      <body>
      <header class="top"><a class="skip" href="#main">Skip to the content</a>
      <a class="home" href="#" dir="auto">\(title)</a></header>
      \(Contents(entries: worstFirst).markup)
      <main id="main">
      \(Summary(entries: worstFirst, unreadable: unreadable, orphans: orphans).markup)
      <div id="view" hidden></div>
      <p id="trouble" role="status"></p>
      </main>
      <footer class="quiet">Made by utter. The wording follows public recordings and models of each screen reader, and \
      was not checked on a device.</footer>
      \(stored)
      <script>\(Self.assets(ending: "js"))
      start();</script>
      </body>
      </html>

      """
    return page.markup
  }

  private static func assets(ending fileExtension: String) -> HTML {
    let files = builtInFiles.filter { $0.key.fileExtension == fileExtension }.sorted { $0.key < $1.key }
    return HTML(trusting: files.map(\.value).joined())
  }
}
