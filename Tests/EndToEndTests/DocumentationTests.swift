import Documents
import Foundation
import Support
import TestSupport
import Testing

struct DocumentationTests {
  static let pages =
    ["README.md", "CHANGELOG.md"]
    + ((try? Files.names(in: projectPath("docs"))) ?? []).filter { $0.hasSuffix(".md") }.map { "docs/" + $0 }

  private func blocks(_ language: String, in page: String) throws -> [String] {
    try String(contentsOfFile: projectPath(page), encoding: .utf8).split(separator: "```").filter {
      $0.hasPrefix(language + "\n")
    }
    .map { String($0.dropFirst(language.count + 1)) }
  }

  private func shellCalls(in page: String) throws -> [(command: String, flags: [String])] {
    try blocks("sh", in: page).flatMap { $0.split(separator: "\n") }.compactMap { line in
      line.firstMatch(of: /(?:^|\| )utter ([a-z]+)([^|#]*)/).map { call in
        (String(call.1), call.2.matches(of: /--[a-z-]+/).map { String($0.0) })
      }
    }
  }

  private func configurations(in page: String) throws -> [String] {
    try blocks("yaml", in: page).filter { $0.hasPrefix("# utter.yaml") }
  }

  /// The other tests would pass on pages where they found nothing to try.
  @Test(arguments: ["console", "sh", "yaml"])
  func theManualHasBlocksToTry(language: String) throws {
    let found = try Self.pages.flatMap { try blocks(language, in: $0) }
    let fences = try Sandbox().run(#"cd "$PROJECT"; grep -h '^ *```\#(language)' *.md docs/*.md"#).lines
    #expect(!found.isEmpty && found.count == fences.count)
  }

  @Test func theManualShowsCommandsAndConfigurationsToTry() throws {
    #expect(try !Self.pages.flatMap(shellCalls).isEmpty)
    #expect(try !Self.pages.flatMap(configurations).isEmpty)
  }

  /// A `console` block is run in a copy of the examples, and must print just what it shows. Lengths in seconds are the
  /// engine's, and differ between its versions.
  @Test(arguments: pages)
  func commandsPrintWhatThePageShows(page: String) throws {
    let sandbox = try Sandbox()
    try sandbox.run(#"mkdir Examples; cp -r "$PROJECT"/Examples/{Screens,Pages,CashMachine,checkout.*} Examples"#)
    try sandbox.run(#"mkdir Tests; cp -r "$PROJECT"/Tests/Fixtures Tests"#)
    for step in try blocks("console", in: page).flatMap({ ("\n" + $0).split(separator: "\n$ ") }) {
      let lines = step.split(separator: "\n").map(String.init)
      let unmeasured = { (line: String) in line.replacing(/\(\d+\.\d\d s\)/, with: "") }
      #expect(try sandbox.run("exec 2>&1; " + lines[0]).lines.map(unmeasured) == lines.dropFirst().map(unmeasured))
    }
  }

  @Test(arguments: pages)
  func everyFlagConfigurationAndLinkExists(page: String) throws {
    let sandbox = try Sandbox()
    for (command, flags) in try shellCalls(in: page) {
      let help = try sandbox.run("utter \(command) --help")
      #expect(help.status == 0 && flags.filter { !help.output.contains($0) } == [], "\(command)")
    }
    for yaml in try configurations(in: page) {
      try sandbox.folder.write(yaml, to: "utter.yaml")
      #expect(try sandbox.run("utter voices").errors == "")
    }
    let text = try String(contentsOfFile: projectPath(page), encoding: .utf8)
    for link in text.matches(of: /\]\(([^)#:]*)(?:#([^)]+))?\)/) {
      let target = link.1.isEmpty ? projectPath(page) : projectPath(page).parentFolder.appendingPath(String(link.1))
      #expect(Files.exists(target), "\(link.0)")
      if let anchor = link.2 { #expect(try anchors(in: target).contains(String(anchor)), "\(link.0)") }
    }
  }

  private func anchors(in file: String) throws -> [String] {
    try String(contentsOfFile: file, encoding: .utf8).matches(of: /\n#+ (.+)/).map { heading in
      heading.1.lowercased().replacing(/[^\w -]/, with: "").replacing(" ", with: "-")
    }
  }

  /// Each row is `text`, label, language and words.
  @Test(arguments: [("docs/words.md", 40), ("docs/languages.md", 15)])
  func theRulesReadAsTheirPageSays(page: String, fewestRows: Int) throws {
    let sandbox = try Sandbox()
    let rows = try String(contentsOfFile: projectPath(page), encoding: .utf8).matches(
      of: /\n\| `(.+?)` \|(.*?)\|(.*?)\| (.+?) \|(?=\n)/)
    #expect(rows.count > fewestRows)
    for row in rows {
      let flags = [("--label", String(row.2).trimmed), ("--language", String(row.3).trimmed)].filter { !$1.isEmpty }
      try sandbox.folder.write(String(row.1), to: "text")
      #expect(
        try sandbox.run("utter verbalize <text " + flags.map { "\($0) '\($1)'" }.joined(separator: " ")).lines == [
          String(row.4)
        ])
    }
  }
}
