import Documents
import Regression
import Support

/// The findings that a team has accepted for now, so that only new ones fail.
package struct Baseline: Sendable {
  /// Leaves out the advice and the line, so that neither a rewording nor a moved element makes a finding new.
  private struct Entry: Hashable {
    /// What a finding must have, just so, for the entry to excuse it.
    struct Subject: Hashable {
      let file: String?
      let rule: String
      let id: String?
    }

    let subject: Subject
    let heard: String?
    /// An entry without an element is matched by what is heard.
    var element: ElementFingerprint?
    /// The lasting words of the announcement or the title.
    var text: String?
  }

  /// Near the start of every baseline.
  package static let signature: String = "\"\(InputSearch.keyOfBaseline)\""
  /// Bounds the work for a file with thousands of findings of one rule.
  private static let mostEntriesCompared = 256

  private var entries: [Entry] = []
  /// Files are named from here, so that the baseline holds wherever the project is checked out.
  private let folder: String

  package init(emptyAt path: String) { folder = path.parentFolder }

  package init(file: String) throws {
    self.init(emptyAt: file)
    entries = try reading(file) {
      let json = try JSONParser.parse(try Files.readText(file))
      guard let version = json["version"], let findings = json[InputSearch.keyOfBaseline]?.array,
        findings.allSatisfy({ $0["rule"] != nil })
      else {
        throw Diagnostic("this is not a baseline", remedy: "name another file, or replace it with --update --force")
      }
      try version.requireFormatVersion()
      return findings.map { json in
        let file = json["file"]?.string.map { $0.isAddress ? name(of: $0) : $0 }
        return Entry(
          subject: Entry.Subject(file: file, rule: json["rule"]?.string ?? "", id: json["id"]?.string),
          heard: json["heard"]?.string, element: json["element"].map(ElementFingerprint.init),
          text: json["text"]?.string)
      }
    }
  }

  package var text: String {
    let findings = entries.map { entry -> JSON in
      [
        "file": .string(entry.subject.file), "rule": .string(entry.subject.rule), "id": .string(entry.subject.id),
        "heard": .string(entry.heard), "element": entry.element?.json, "text": .string(entry.text),
      ]
    }
    let document: JSON = ["version": .integer(JSON.formatVersion), InputSearch.keyOfBaseline: JSON(.array(findings))]
    return document.indentedText + "\n"
  }

  /// Two addresses that differ only in their ports would excuse each other's findings.
  package static func requireDistinct(_ files: [String]) throws {
    let pages = Dictionary(grouping: files.filter(\.isAddress), by: \.pageName)
    guard let alike = pages.values.first(where: { $0.count > 1 }) else { return }
    throw Diagnostic(
      "\(alike[0]) and \(alike[1]) are one page to a baseline", remedy: "give each a baseline of its own")
  }

  /// Replaces the entries of the audited files, and drops those of files that are gone from the audited `paths`.
  package mutating func accept(_ findings: [Finding], of files: [String], under paths: [String]) {
    let audited = Set(files.map(name(of:)))
    entries.removeAll { [folder] entry in
      guard let file = entry.subject.file, !audited.contains(file) else { return true }
      let path = folder.appendingPath(file)
      return !file.isAddress && !Files.exists(path) && paths.contains(where: path.isWithin)
    }
    entries += findings.map(entry(for:))
    // Sorted, so that the baseline is the same whether it is updated whole or in parts.
    let folders = { (entry: Entry) in (entry.subject.file ?? "").split(separator: "/") }
    entries.sort { folders($0).lexicographicallyPrecedes(folders($1)) }
  }

  /// The findings that are not in the baseline. An entry excuses one finding, so a second of the same kind is new.
  package func unknown(among findings: [Finding]) -> [Finding] {
    var allowance = entries.counts
    func spend(_ entry: Entry) -> Bool {
      allowance[entry, default: 0] -= 1
      return allowance[entry, default: 0] >= 0
    }
    // Exact matches go first, so that no entry is spent on a finding that is only like its own.
    let unmatched = findings.filter { finding in
      let entry = entry(for: finding)
      return !spend(entry) && !spend(Entry(subject: entry.subject, heard: entry.heard))
    }
    var unused = Dictionary(grouping: entries.filter(spend), by: \.subject)
    return unmatched.filter { finding in
      let subject = entry(for: finding).subject
      let candidates = unused[subject]?.prefix(Self.mostEntriesCompared)
      guard let match = candidates?.firstIndex(where: { Self.isSameElement($0, finding) }) else { return true }
      unused[subject]?.remove(at: match)
      return false
    }
  }

  /// What is heard cannot decide this, since it varies with the style, the element's state and its row.
  private static func isSameElement(_ entry: Entry, _ finding: Finding) -> Bool {
    guard let element = finding.element else { return false }
    if let accepted = entry.element { return accepted.couldBe(element, sharingID: entry.subject.id != nil) }
    let accepted = entry.heard?.phrases ?? []
    if let label = element.label { return accepted.firstRange(of: label.phrases) != nil }
    return entry.subject.id != nil || finding.heard?.phrases.allSatisfy(accepted.contains) == true
  }

  private func entry(for finding: Finding) -> Entry {
    let subject = Entry.Subject(file: finding.file.map(name(of:)), rule: finding.rule, id: finding.lastingID)
    return Entry(
      subject: subject, heard: finding.heard, element: finding.element,
      text: finding.text)
  }

  /// An address keeps its scheme, which tells it from a path.
  private func name(of file: String) -> String {
    file.isAddress ? file.prefix { $0 != ":" }.lowercased() + "://" + file.pageName : file.path(from: folder)
  }
}

extension String {
  fileprivate var phrases: [String] { split(whereSeparator: ",，".contains).map { String($0).trimmed } }
}
