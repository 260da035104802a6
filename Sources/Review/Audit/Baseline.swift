import Documents
import Support
import UITree

/// The findings that a team has accepted for now, so that only new ones fail.
package struct Baseline: Sendable {
  /// Leaves out the advice and the place, so that neither a rewording nor a moved element makes a finding new.
  struct Entry: Hashable {
    let file: String?
    let rule: String
    let id: String?
    let heard: String?
  }

  package static let findingsKey: String = "findings"
  /// Near the start of every baseline.
  package static let signature: String = "\"\(findingsKey)\""

  /// This bounds the work for a file with thousands of findings of one rule.
  private static let mostWordingsCompared = 256

  private var entries: [Entry]
  /// Files are named from here, so that the baseline holds wherever the project is checked out.
  private let folder: String

  package init(emptyAt path: String) {
    entries = []
    folder = path.parentFolder
  }

  package init(file: String) throws {
    folder = file.parentFolder
    entries = try reading(file) {
      let json = try JSONParser.parse(try Files.readText(file))
      guard let version = json["version"], let findings = json[Self.findingsKey]?.array else {
        throw Diagnostic(
          "this is not a baseline", remedy: "name another file, or delete this one and write one with --update")
      }
      try version.requireFormatVersion()
      return findings.map {
        Entry(
          file: $0["file"]?.string, rule: $0["rule"]?.string ?? "", id: $0["id"]?.string, heard: $0["heard"]?.string)
      }
    }
  }

  package var text: String {
    let findings = entries.map { entry -> JSON in
      [
        "file": .string(entry.file), "rule": .string(entry.rule), "id": .string(entry.id),
        "heard": .string(entry.heard),
      ]
    }
    let document: JSON = ["version": .integer(JSON.formatVersion), Self.findingsKey: JSON(.array(findings))]
    return document.indentedText + "\n"
  }

  /// Replaces what it holds of the files that were audited, and of those that are gone from the audited `paths`. The
  /// entries of all other files stay.
  package mutating func accept(_ findings: [Finding], of files: [String], under paths: [String]) {
    let audited = Set(files.map { $0.path(from: folder) })
    entries.removeAll { [folder] entry in
      guard let file = entry.file, !audited.contains(file) else { return true }
      let path = folder.appendingPath(file)
      return !file.isAddress && !Files.exists(path) && paths.contains(where: path.isWithin)
    }
    entries += findings.map { Entry($0, from: folder) }
    // The same file, whether it is updated whole or in parts.
    let folders = { (entry: Entry) in (entry.file ?? "").split(separator: "/") }
    entries.sort { folders($0).lexicographicallyPrecedes(folders($1)) }
  }

  /// The findings that are not in it. An entry excuses one finding, so a second of the same kind is new.
  package func unknown(among findings: [Finding]) -> [Finding] {
    var allowance = Dictionary(entries.map { ($0, 1) }, uniquingKeysWith: +)
    let unmatched = findings.filter { finding in
      let entry = Entry(finding, from: folder)
      allowance[entry, default: 0] -= 1
      return allowance[entry, default: 0] < 0
    }
    let unused = entries.filter { entry in
      allowance[entry, default: 0] -= 1
      return allowance[entry, default: 0] >= 0
    }
    return withoutReworded(unmatched, among: unused)
  }

  /// A later release may word an element otherwise. An entry that matches nothing still excuses its own element.
  private func withoutReworded(_ findings: [Finding], among unused: [Entry]) -> [Finding] {
    var wordings = Dictionary(grouping: unused, by: \.withoutWording).mapValues { $0.compactMap(\.heard) }
    return findings.filter { finding in
      let place = Entry(finding, from: folder).withoutWording
      guard let match = wordings[place]?.prefix(Self.mostWordingsCompared).firstIndex(where: finding.couldBeHeard)
      else { return true }
      wordings[place]?.remove(at: match)
      return false
    }
  }
}

extension Finding {
  /// Whether a wording has its label. Without a label, one of the two wordings must be the other with parts added.
  fileprivate func couldBeHeard(as wording: String) -> Bool {
    guard let label, let heard else { return false }
    guard label.isEmpty else { return wording.parts.firstRange(of: label.parts) != nil }
    return Set(wording.parts).isSubset(of: heard.parts) || Set(heard.parts).isSubset(of: wording.parts)
  }
}

extension String {
  fileprivate var parts: [String] { split(whereSeparator: ",，".contains).map { String($0).trimmed } }
}

extension Baseline.Entry {
  fileprivate var withoutWording: Self { Self(file: file, rule: rule, id: id, heard: nil) }

  init(_ finding: Finding, from folder: String = ".") {
    let lastingID = finding.id.flatMap { $0.isTransientID ? nil : $0 }
    self.init(file: finding.file?.path(from: folder), rule: finding.rule, id: lastingID, heard: finding.heard)
  }
}
