import Documents
import Regression
import TestSupport
import Testing
import UtterKit

struct SnapshotTests {
  private func transcript(_ labels: String...) throws -> Transcript {
    try Transcript(source: JSON(.array(labels.map { ["label": .string($0)] })).compactText)
  }

  @Test func invisibleCharactersAreMadeVisible() throws {
    #expect(
      try transcript("a\u{A0}b|c\nd").snapshot.text == "utter snapshot 2\n" + #"a\u{00A0}b\|c\nd | spoken: a b bar c d"#
        + "\n")
  }

  @Test func aDifferenceIsGivenByWordAndAMoveAsAMove() throws {
    let folder = try Folder()
    try transcript("First", "Pay now please", "Middle", "Last", "Old").snapshot.assertMatches(
      file: folder["s"], update: true)
    let message = fault {
      try transcript("Pay later please", "Middle", "Last", "First").snapshot.assertMatches(file: folder["s"])
    }
    #expect(
      message.split(separator: "\n  ").dropFirst().dropLast() == [
        #"line 2: "Pay now please" has a new label: Pay [-now-]{+later+} please"#, "line 5: First moved to after Last",
        "line 6: Old removed",
      ])
  }

  @Test(arguments: [1, 7])
  func aLongDifferenceNamesOnlyWhatChanged(period: Int) throws {
    let rows = (0..<4000).map { period == 1 ? "Row \($0)" : "Row \($0 % period)" }
    let folder = try Folder(["old": "utter snapshot 1\n" + (rows + ["Gone"]).joined(separator: "\n")])
    try folder.write("utter snapshot 1\n" + (["New"] + rows).joined(separator: "\n"), to: "new")
    let difference = Difference(from: try .init(file: folder["old"]), to: try .init(file: folder["new"]))
    #expect(difference.lines(inColour: false) == ["line 2: New added", "line 4002: Gone removed"])
  }

  @Test func aMissingSnapshotFailsAndIsNotWritten() throws {
    let folder = try Folder()
    #expect(throws: UtterError.self) { try transcript("A").snapshot.assertMatches(file: folder["s"]) }
    #expect(!Files.exists(folder["s"]))
  }

  @Test func aSnapshotCheckedOutOnWindowsStillMatches() throws {
    let folder = try Folder(["s": "\u{FEFF}utter snapshot 1\r\nA\r\n"])
    try transcript("A").snapshot.assertMatches(file: folder["s"])
  }

  @Test func aSnapshotFromALaterReleaseAsksForAnUpgrade() throws {
    let folder = try Folder(["later": "utter snapshot 3\nA\n"])
    #expect(fault { try transcript("A").snapshot.assertMatches(file: folder["later"]) }.contains("upgrade utter"))
  }

  @Test func masksKeepAChangingScreenSteady() throws {
    let folder = try Folder(["utter.yaml": "mask: [time, date, money, number]\nignore: [{label: Advert}]"])
    let source = #"[{"label": "Paid $4.20 at 9:41 AM on May 3", "value": "17"}, {"label": "Advert"}]"#
    let snapshot = try Transcript(source: source, options: Options(configuration: folder["utter.yaml"])).snapshot
    #expect(snapshot.text == "utter snapshot 2\nPaid [money] at [time] on [date], [number]\n")
  }

  @Test func aTestsSnapshotIsNamedAfterItsTitles() {
    #expect(Snapshot.fileName(ofTest: ["nvda", "pays by card", "screen"]) == "nvda.pays-by-card.screen.spoken")
  }

  @Test func noTwoTestsShareASnapshotAndEachNameIsSafe() {
    var random = SeededRandom(seed: 29)
    let pieces = ["a", "b", " ", "-", ".", "/", "~", "$", "付", String(repeating: "long", count: 70)]
    let titles = Set(
      (0..<3000).map { _ in
        (0...random.below(3)).map { _ in (0..<random.below(4)).map { _ in random.pick(pieces) }.joined() }
      })
    let names = titles.map(Snapshot.fileName(ofTest:))
    #expect(Set(names).count == titles.count)
    #expect(names.allSatisfy { $0.utf8.count < 255 && !$0.contains("/") && !$0.hasPrefix(".") })
  }

  @Test func aLostActionOrChangedCustomContentFailsTheCheck() throws {
    let folder = try Folder()
    let fern = { (actions: [String], light: String) in
      try Transcript([Element("Fern", actions: actions, content: ["Light": light])]).snapshot
    }
    try fern(["Repot", "Share"], "Shade").assertMatches(file: folder["s"], update: true)
    #expect(folder.read("s").hasSuffix("| actions: Repot; Share | content: Light, Shade\n"))
    #expect(
      fault { try fern(["Share"], "Sun").assertMatches(file: folder["s"]) }.split(separator: "\n  ").dropFirst()
        .dropLast()
        == [
          "line 2: Fern lost the action Repot: [-Repot; -]Share",
          "line 2: Fern has other custom content: Light, [-Shade-]{+Sun+}",
        ])
  }

  @Test func versionOneMatchesWithoutActionsAndAnUpdateAddsThem() throws {
    let folder = try Folder(["s": "utter snapshot 1\nFern | hint: Actions available\n"])
    let snapshot = try Transcript([Element("Fern", actions: ["Repot"])]).snapshot
    try snapshot.assertMatches(file: folder["s"])
    try snapshot.assertMatches(file: folder["s"], update: true)
    #expect(folder.read("s") == "utter snapshot 2\nFern | hint: Actions available | actions: Repot\n")
  }

  @Test(arguments: ["search", "list", "button", "selected"], ["voiceover", "talkback", "nvda", "aria"])
  func aLostLabelIsReportedEvenIfItIsOneOfTheReadersWords(label: String, style: String) throws {
    let folder = try Folder()
    let screen = { (label: String?) in
      try Transcript([Element("Beds"), Element(label, traits: [.button])], options: Options(style: style)).snapshot
    }
    try screen(label).assertMatches(file: folder["s"], update: true)
    #expect(fault { try screen(nil).assertMatches(file: folder["s"]) }.contains("line 3: \(label) lost its label"))
  }

  @Test func aCataloguesStringsAreKnownByTheirKeysInAnyOrder() throws {
    let folder = try Folder()
    let catalogue = { (text: String) in try Transcript(source: text).snapshot }
    try catalogue(#""a" = "Sow"; "b" = "Reap";"#).assertMatches(file: folder["s"], update: true)
    try catalogue(#""b" = "Reap"; "a" = "Sow";"#).assertMatches(file: folder["s"])
    #expect(
      fault { try catalogue(#""a" = "Reap"; "c" = "Sow";"#).assertMatches(file: folder["s"]) }.split(separator: "\n  ")
        .dropFirst().dropLast().sorted() == [
          "line 2: a changed: [-Sow-]{+Reap+}", "line 3: b removed: [-Reap-]", "line 3: c added: {+Sow+}",
        ])
  }
}
