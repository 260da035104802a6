import Audit
import Regression
import Support

/// What the page opens on: what changed and what is wrong, worst first.
struct Summary {
  /// The findings of one rule at one severity.
  private struct FindingGroup {
    let rule: any AuditRule
    let severity: Severity
    let places: [(entry: Entry, findings: [Finding])]

    var count: Int { places.reduce(0) { $0 + $1.findings.count } }
  }

  /// The rest of a list is folded away.
  private static let mostListed = 5

  let entries: [Entry]
  let unreadable: [Diagnostic]
  let orphans: [String]

  var markup: HTML {
    let counts = [Entry.Kind.test, .screen, .flow, .catalogue].map { kind in (kind, entries.count { $0.kind == kind }) }
    let kinds = counts.filter { $1 > 0 }
    return """
      <div id="summary"><h1 tabindex="-1">Summary of \(kinds.map { $1.counting($0.rawValue) }.joined(separator: " and "))</h1>
      <noscript><p>Without JavaScript there is only this summary.</p></noscript>
      <ul class="tiles">\(tiles)</ul>
      \(unreadableFiles)
      \(failures)
      <div class="cards">\(changes)\(faults)\(wordings)</div></div>
      """
  }

  private var hasTests: Bool { entries.contains { $0.kind == .test } }

  private var tiles: [HTML] {
    let findings = Severity.shown.map { severity in
      let count = entries.reduce(0) { $0 + $1.count(of: severity) }
      return (tag: severity.name, text: count.counting(severity.name), count: count)
    }
    let changedCount = changed.count + orphans.count
    let failedCount = entries.count { $0.failure != nil }
    let tests = hasTests ? [("error", "\(failedCount) failed", failedCount)] : []
    return (tests + [("changed", "\(changedCount) changed", changedCount)] + findings).map { tag, text, count in
      #"<li class="\#(count > 0 ? tag : "none")">\#(text)</li>"#
    }
  }

  private var unreadableFiles: HTML? {
    guard !unreadable.isEmpty else { return nil }
    let items = unreadable.map { #"<li class="finding">\#($0.description)</li>"# as HTML }
    return """
      <details class="unreadable" open><summary>\(items.count.counting("file")) could not be read in full</summary>
      <ul>\(items)</ul></details>
      """
  }

  private var failures: HTML? {
    let items = entries.compactMap { entry in
      entry.failure?.split(separator: "\n").first.map { line -> HTML in
        #"<li><a href="\#(entry.address)">\#(entry.name)</a><p dir="auto">\#(String(line))</p></li>"#
      }
    }
    return items.isEmpty ? nil : card("Tests that failed", list(items, of: "test"))
  }

  private var changed: [Entry] {
    entries.filter { !$0.changes.isEmpty }.sorted {
      ($0.gravestChange, $0.changes.count) > ($1.gravestChange, $1.changes.count)
    }
  }

  private var changes: HTML {
    let items = changed.map { entry -> HTML in
      let lines = entry.outcomes.flatMap { $0.difference?.headlines ?? [] }.map { "<p>\($0)</p>" as HTML }
      return #"<li><a href="\#(entry.address)">\#(entry.name)</a>\#(lines)</li>"#
    }
    let gone = orphans.map { #"<li><p>The screen or flow of \#($0) is gone.</p></li>"# as HTML }
    let compared = entries.count { $0.outcomes.count > $0.filesWithoutSnapshot && !$0.isIncomplete }
    let new = entries.reduce(0) { $0 + $1.filesWithoutSnapshot }
    let remarks = [
      compared > 0 && items.isEmpty && gone.isEmpty ? "Nothing differs from its snapshot." : nil,
      compared + new == 0 && items.isEmpty && hasTests ? "No snapshot has failed." : nil,
      new > 0
        ? "\(new.counting("file")) had no snapshot to compare with. To write them, run utter check --update." : nil,
    ]
    let paragraphs = remarks.compactMap(\.self).map { #"<p class="quiet">\#($0)</p>"# as HTML }
    return card("What changed", "\(list(items + gone, of: "changed file"))\(paragraphs)")
  }

  private var faults: HTML {
    let found = Severity.shown.flatMap { severity in
      Auditor.rules.map { group(of: $0, at: severity) }.filter { $0.count > 0 }.sorted { $0.count > $1.count }
    }
    let groups = found.enumerated().map { markup(for: $1, isOpen: $0 == 0) }
    return card("What is wrong", groups.isEmpty ? #"<p class="quiet">The audit found nothing.</p>"# : "\(groups)")
  }

  private var wordings: HTML? {
    let items = entries.flatMap { entry in
      entry.reworded.map { stop, label -> HTML in
        #"<li><a href="\#(entry.address(ofStop: stop))">“\#(label)”, stop \#(stop + 1) of \#(entry.name)</a></li>"#
      }
    }
    return items.isEmpty ? nil : card("Wordings to compare", list(items, of: "label"))
  }

  private func group(of rule: any AuditRule, at severity: Severity) -> FindingGroup {
    let places = entries.map { ($0, $0.findings.filter { $0.rule == rule.name && $0.severity == severity }) }
    return FindingGroup(
      rule: rule, severity: severity, places: places.filter { !$1.isEmpty }.sorted { $0.1.count > $1.1.count })
  }

  private func markup(for group: FindingGroup, isOpen: Bool) -> HTML {
    let (rule, severity) = (group.rule, group.severity.name)
    let items = group.places.map { entry, findings -> HTML in
      let example: HTML? = findings.first?.heard.map { #"<p class="quiet" dir="auto">Heard as “\#($0)”</p>"# }
      return """
        <li><a href="\(findings.first.map(entry.address(of:)) ?? entry.address)">\(findings.count) in \(entry.name)</a>\(example)</li>
        """
    }
    return """
      <details class="fault"\(isOpen ? " open" : "")><summary>\
      <span class="badge \(severity)">\(group.count.counting(severity))</span> <b>\(rule.name)</b> \
      <span class="quiet">in \(group.places.count.counting(hasTests ? "place" : "file"))</span></summary>
      <p>\(rule.summary) \(rule.help)</p>\(list(items, of: "file", remark: " with \(rule.name) \(severity)s"))</details>
      """
  }

  private func card(_ heading: String, _ body: HTML) -> HTML {
    #"<section class="card"><h2>\#(heading)</h2>\#(body)</section>"#
  }

  private func list(_ items: [HTML], of noun: String, remark: String = "") -> HTML {
    guard !items.isEmpty else { return "" }
    let (shown, rest) = (Array(items.prefix(Self.mostListed)), Array(items.dropFirst(Self.mostListed)))
    let folded: HTML = """
      <details><summary>\(rest.count.counting("more " + noun) + remark)</summary><ul class="places">\(rest)</ul></details>
      """
    return #"<ul class="places">\#(shown)</ul>\#(rest.isEmpty ? nil : folded)"#
  }
}
