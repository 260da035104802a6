import Testing

/// Tests/Fixtures/version-1 holds files as users stored them, with the snapshots that their release wrote.
struct StoredFileTests {
  @Test func whatVersionOneStoredStillOpensAndMeansTheSame() throws {
    let outcome = try Sandbox().run(
      #"cd "$PROJECT/Tests/Fixtures/version-1"; utter check . && utter audit . --baseline baseline.json"#)
    #expect(outcome.status == 0)
    #expect(outcome.lines == ["3 files: 3 unchanged"])
    #expect(!outcome.errors.contains("warning:"))
  }

  /// A file that was quietly passed over would open without a fault.
  @Test(arguments: ["en", "ja", "nl"])
  func theSnapshotsDependOnEachLanguageFile(language: String) throws {
    let outcome = try Sandbox().run(
      #"cp -r "$PROJECT"/Tests/Fixtures/version-1/own-languages .; rm */languages/\#(language).yaml; utter check ."#)
    #expect(outcome.status == 1 && outcome.lines.last == "1 file: 1 changed")
  }
}
