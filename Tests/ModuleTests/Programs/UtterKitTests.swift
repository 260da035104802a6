import TestSupport
import Testing
import UtterTesting

struct UtterKitTests {
  private let beds = [
    Element("Beds", traits: [.header]),
    Element(container: .list, children: [Element("Kale", value: "$2"), Element(traits: [.button], id: "more")]),
    Element("Tools", traits: [.header]),
  ]

  @Test func aScreenCanBeBuiltInCode() throws {
    let transcript = try Transcript(beds, title: "Garden")
    #expect(transcript.title == "Garden")
    #expect(
      transcript.stops.map(\.spoken) == [
        "Beds, heading", "Kale, two dollars, list start", "button, list end", "Tools, heading",
      ])
  }

  @Test func anEmptyScreenIsRefused() {
    #expect(fault { _ = try Transcript([]) }.contains("nothing that a screen reader would say"))
  }

  @Test func aFindingHasTheLineOfItsElement() throws {
    let findings = try Transcript([Element(traits: [.button], id: "more")]).audit()
    #expect(findings.map(\.line) == [#line - 1] && findings.map(\.rule) == ["missing-label"])
  }

  @Test func aMisspeltTraitGivesNoVerdict() throws {
    #expect(fault { _ = try Transcript([Element(value: "1", traits: ["buton"])]).audit() }.contains("no verdict"))
  }

  @Test func aTimelineGivesEachOutcome() throws {
    let script =
      #"{"type": "announcement", "text": "Saved to your list"} {"at": 200, "type": "focus", "node": {"label": "Row"}}"#
    #expect(try Timeline(script: script).utterances.map(\.outcome) == [.interrupted(reason: "focus"), .finished])
    #expect(
      try Timeline(script: script, options: Options(policy: "talkback")).utterances.map(\.outcome) == [
        .finished, .finished,
      ])
  }

  @Test func aFlowIsAuditedToo() throws {
    let script = #"{"type": "announcement", "text": "The frost is coming"}{"type": "screenChanged", "text": "Beds"}"#
    #expect(try Timeline(script: script).audit().map(\.rule) == ["lost-announcement"])
  }

  @Test func keysAreAnsweredInTheirReadersWords() throws {
    let transcript = try Transcript(beds, options: Options(style: "nvda"))
    #expect(try transcript.press("h", "h") == ["Tools, heading", "no next heading"])
    #expect(fault { _ = try transcript.press("ArowDown") }.contains("ArrowDown"))
  }

  @Test func aTextGetsItsWords() throws { #expect(try spokenWords(for: "4821", label: "PIN") == "four eight two one") }

  @Test func aFailureIsShownAtTheCallersLine() throws {
    let (transcript, folder) = (try Transcript(beds), try Folder(["s": "utter snapshot 2\nOld\n"]))
    let findings = try transcript.audit()
    expectIssue(saying: "missing-label") { expectNone(findings) }
    expectIssue(saying: "has changed") { expect(transcript.snapshot, matches: folder["s"]) }
  }

  private func expectIssue(saying words: String, on line: Int = #line, in body: () -> Void) {
    withKnownIssue {
      body()
    } matching: {
      $0.sourceLocation?.line == line && $0.comments.first?.rawValue.contains(words) == true
    }
  }
}
