import Replay
import Scheduler
import ScreenReader
import Support
import TestSupport
import Testing

/// A test for each row of "Which speech wins". Events come 100 ms apart, and every utterance lasts a second.
struct PriorityTests {
  private func timeline(_ policy: Policy = .voiceover, _ events: String...) throws -> String {
    var options = try options()
    options.policy = policy
    let script = events.enumerated().map { #"{"at": \#($0 * 100), \#($1)}"# }.joined(separator: "\n")
    return try Replay(requests(script), options: options, isPaced: false) { _ in .seconds(1) }.replies.compactMap {
      reply in
      guard case .utterance(let report) = reply.reply, report.stage != .started else { return nil }
      let ending =
        report.reason.map { "\(report.stage == .dropped ? "dropped" : "cut") \($0)" } ?? "ends \(reply.at.milliseconds)"
      return "\(report.text) \(ending)"
    }.joined(separator: ", ")
  }

  private func say(_ text: String, _ keys: String = #""queue": false"#) -> String {
    #""type": "announcement", "text": "\#(text)", \#(keys)"#
  }
  private func focus(_ label: String, _ keys: String = #""id": "f""#) -> String {
    #""type": "focus", "node": {"label": "\#(label)", \#(keys)}"#
  }
  private func value(_ value: String) -> String { #""type": "valueChanged", "target": "f", "value": "\#(value)""# }
  private let screen = #""type": "screenChanged", "text": "Title", "tree": [{"label": "One"}, {"label": "Two"}]"#
  private let high = #""priority": "high""#
  private let low = #""priority": "low""#
  private let queued = #""queue": true"#

  @Test func stopCutsAndDropsEverything() throws {
    #expect(
      try timeline(.voiceover, say("A", high), say("B", high), #""type": "stop""#) == "A cut stop, B dropped stop")
  }

  @Test func stopWithAKeyLeavesTheRest() throws {
    #expect(
      try timeline(.voiceover, say("A", #""key": "k""#), say("B", queued), #""type": "stop", "key": "k""#)
        == "A cut stop, B ends 1200")
  }

  @Test func aHighAnnouncementCutsAllButAnotherAndDropsNothing() throws {
    #expect(
      try timeline(.voiceover, screen, say("A", high), say("B", high))
        == "Title cut announcement, A ends 1100, B ends 2100, One ends 3100")
  }

  @Test func aScreenChangeSparesOnlyAHighAnnouncement() throws {
    #expect(
      try timeline(.voiceover, say("A", high), say("B"), screen)
        == "B dropped screenChanged, A ends 1000, Title ends 2000, One ends 3000")
  }

  @Test func aMoveCutsTheTitle() throws {
    #expect(
      try timeline(.voiceover, screen, #""type": "move", "to": "next""#)
        == "Title cut move, One dropped move, Two ends 1100")
  }

  @Test func focusFromTheAppSparesTheTitle() throws {
    #expect(try timeline(.voiceover, screen, focus("F")) == "One dropped focus, Title ends 1000, F ends 2000")
  }

  @Test func aDefaultAnnouncementThatCutsIsSaidAtOnce() throws {
    #expect(
      try timeline(.voiceover, focus("F"), say("Q", queued), say("A")) == "F cut announcement, A ends 1200, Q ends 2200"
    )
    #expect(try timeline(.voiceover, screen, say("A")) == "Title ends 1000, One ends 2000, A ends 3000")
  }

  @Test func queuedAndLowAnnouncementsCutNothingAndDropLowOnes() throws {
    #expect(
      try timeline(.voiceover, focus("F"), say("L", low), say("Q", queued), say("M", low))
        == "L dropped announcement, F ends 1000, Q ends 2000, M ends 3000")
  }

  @Test func aValueOrAScrollCutsFocusButNoAnnouncement() throws {
    #expect(
      try timeline(.voiceover, focus("F"), value("V"), #""type": "pageScrolled", "text": "P""#)
        == "F cut valueChanged, V cut pageScrolled, P ends 1200")
    #expect(
      try timeline(.voiceover, focus("F"), say("A"), value("V"), value("W"))
        == "F cut announcement, V dropped valueChanged, A ends 1100, W ends 2100")
  }

  @Test func aBusyValueCutsNothingAndOnlyItsNewestWaits() throws {
    let busy = focus("F", #""id": "f", "traits": "updatesFrequently""#)
    #expect(try timeline(.voiceover, busy, value("V"), value("W")) == "V dropped superseded, F ends 1000, W ends 2000")
  }

  @Test func aHintComesLastAndGoesTheWayOfItsDescription() throws {
    let hinted = focus("F", #""hint": "H""#)
    #expect(try timeline(.voiceover, hinted) == "F ends 1000, H ends 2500")
    #expect(try timeline(.voiceover, hinted, say("L", low)) == "F ends 1000, L ends 2000, H ends 3000")
    #expect(try timeline(.voiceover, hinted, say("A")) == "F cut announcement, H dropped announcement, A ends 1100")
  }

  @Test func aDuplicateIsDroppedOnlyWithinAQuarterOfASecond() throws {
    #expect(
      try timeline(.voiceover, say("A"), say("A"), say("A"), say("A"))
        == "A dropped duplicate, A dropped duplicate, A cut announcement, A ends 1300")
  }

  @Test func aKeyReplacesAndAnExpiryDrops() throws {
    let keyed = #""queue": true, "key": "k""#
    #expect(
      try timeline(.voiceover, focus("F"), say("A", keyed), say("B", keyed + #", "expires": 300"#))
        == "A dropped superseded, B dropped expired, F ends 1000")
  }

  @Test func aPauseHoldsSpeechUntilItEnds() throws {
    #expect(
      try timeline(.voiceover, focus("F"), #""type": "pause""#, say("Q", queued), #""type": "resume""#)
        == "F ends 1200, Q ends 2200")
  }

  @Test func talkBackShieldsOnlyShortAnnouncements() throws {
    let long = String(repeating: "a", count: 31)
    #expect(
      try timeline(.talkback, say("A"), say(long), say("B"), focus("F"))
        == "\(long) dropped focus, A ends 1000, B ends 2000, F ends 3000")
  }

  @Test func patientSaysACutAnnouncementAgainOnce() throws {
    #expect(
      try timeline(.patient, say("A"), say("B"), focus("F")) == "A cut focus, F ends 1200, A ends 2200, B ends 3200")
  }

  @Test(arguments: Policy.allCases, 0..<15)
  func everyUtteranceEndsExactlyOnceAndEveryLineIsDone(policy: Policy, seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let events =
      [
        screen, focus("F", #""id": "f", "hint": "H""#), say("A"), say("B", high), say("C", low),
        say("D", queued + #", "expires": 400"#), value("V"),
      ]
      + ["stop", "pause", "resume", "move", "readAll", "repeat", "wait"].map { #""type": "\#($0)""# }
    var time = 0
    let script = (0..<120).map { _ in
      time += random.pick([0, 0, 50, 700])
      return #"{"at": \#(time), \#(random.pick(events))}"#
    }
    var options = try options()
    options.policy = policy
    var (stages, answers) = ([Int: [UtteranceReport.Stage]](), [Int?: [String]]())
    for reply in Replay(requests(script.joined(separator: "\n")), options: options).replies {
      if case .utterance(let report) = reply.reply { stages[report.utterance, default: []].append(report.stage) }
      answers[reply.line, default: []].append(reply.json["type"]?.string ?? "")
    }
    let lives: [[UtteranceReport.Stage]] = [[.started, .finished], [.started, .interrupted], [.dropped]]
    #expect(stages.values.allSatisfy { lives.contains($0) })
    #expect(answers.count == script.count)
    #expect(
      answers.values.allSatisfy {
        $0 == ["error"] || ($0.first == "accepted" && $0.firstIndex(of: "done") == $0.count - 1)
      })
  }
}
