import Audit
import Navigation
import Phrasing
import Support
import UITree

/// A catalogue and its translations: a row for each key, and a column for each language.
struct CatalogueView: SubjectView {
  private struct Cell {
    /// Its place among the catalogue's files.
    let file: Int
    let screen: Screen
    var stops: [(index: Int, findings: [Finding])] = []
  }

  let subject: Subject
  let entry: Entry
  private var languages: [String?] = []
  private var keys: [String] = []
  private var cells: [String: [String?: Cell]] = [:]

  var wordingTargets: Set<String> { [] }
  var picture: HTML? { nil }

  /// `subjects` are the catalogue's files, of which the first has the source language.
  init?(_ subjects: [Subject], named name: String) {
    guard let first = subjects.first else { return nil }
    subject = first
    entry = subjects.dropFirst().reduce(into: Entry(first, title: name, kind: .catalogue)) { $0.add($1) }
    for (file, subject) in subjects.enumerated() {
      guard case .screen(let dump) = subject.input else { continue }
      let findings = Dictionary(grouping: subject.findings, by: \.stop)
      for (index, stop) in dump.screen.stops.enumerated() {
        add(stop.node, at: index, on: dump.screen, of: file, with: findings[index] ?? [])
      }
    }
  }

  /// A source text that several files fall back on is shown once.
  private mutating func add(_ node: Node, at index: Int, on screen: Screen, of file: Int, with findings: [Finding]) {
    let (key, language) = (node.id ?? "", node.language)
    if !languages.contains(language) { languages.append(language) }
    if cells[key] == nil { keys.append(key) }
    var cell = cells[key]?[language] ?? Cell(file: file, screen: screen)
    guard cell.file == file, cell.stops.last.map({ $0.index + 1 == index }) ?? true else { return }
    cell.stops.append((index, findings))
    cells[key, default: [:]][language] = cell
  }

  func speech(by reader: Reader, clips: inout Clips) -> HTML {
    let headers = languages.map { #"<th scope="col">\#(Self.name(of: $0))</th>"# as HTML }
    let rows = keys.map { key -> HTML in
      let columns = languages.map { markup(for: key, in: $0, by: reader, clips: &clips) }
      return #"<tr><th scope="row"><code>\#(key)</code></th>\#(columns)</tr>"#
    }
    return """
      <div class="strings" role="region" aria-label="Strings" tabindex="0"><table>
      <thead><tr><th scope="col">Key</th>\(headers)</tr></thead><tbody>\(rows)</tbody></table></div>
      """
  }

  private func markup(for key: String, in language: String?, by reader: Reader, clips: inout Clips) -> HTML {
    guard let cell = cells[key]?[language] else { return #"<td class="quiet">Not translated</td>"# }
    let forms = cell.stops.map { stop, findings -> HTML in
      let description = reader.options.composer.describe(alone: stop, in: cell.screen)
      let variant = cell.screen.stops[stop].node.origin.entry?.variant
      let name = "Play " + [key, variant, Self.name(of: language)].compactMap(\.self).joined(separator: ", ")
      let button = clips.button("Play", named: name, playing: reader.playbacks(of: description), by: reader)
      let form = variant.map { #"<p class="quiet">\#($0)</p>"# as HTML }
      return "<li>\(button)<div>\(form)\(description.markup(language: language))\(findings.markup())</div></li>"
    }
    return #"<td><ul class="speech">\#(forms)</ul></td>"#
  }

  private static func name(of language: String?) -> String { language ?? "default" }
}
