import Navigation
import Scheduler
import ScreenReader
import SpokenText
import Support
import TestSupport
import Testing
import TreeFormats
import UITree

/// A test for each row of "Which speech wins". Every utterance lasts a second.
struct PriorityTests {
  private let basket = Event.screenChanged(to: Screen(of: Branch("Peas"), Branch("Kale")), title: "Basket")
  private let total = Branch("Total", id: "total")
  private let pay = Branch("Pay").with(\.hint, "Charges you")

  @Test func stopCutsAndDropsEverything() throws {
    var listener = try Listener()
    listener.send(.announcement("Declined", priority: .high), at: 0)
    listener.send(.announcement("Retry", priority: .high), at: 100)
    listener.send(.stop(key: nil), at: 200)

    let expected: [Listener.Report] = [
      .started("Declined", at: 0), .cut("Declined", at: 200, by: .stop),
      .dropped("Retry", at: 200, by: .stop),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func stopWithAKeyLeavesTheRest() throws {
    var listener = try Listener()
    listener.send(.announcement("Loading", key: "progress"), at: 0)
    listener.send(.announcement("Saved", queues: true), at: 100)
    listener.send(.stop(key: "progress"), at: 200)

    let expected: [Listener.Report] = [
      .started("Loading", at: 0), .cut("Loading", at: 200, by: .stop),
      .started("Saved", at: 200), .finished("Saved", at: 1200),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aHighAnnouncementCutsAllButAnotherAndDropsNothing() throws {
    var listener = try Listener()
    listener.send(basket, at: 0)
    listener.send(.announcement("Declined", priority: .high), at: 100)
    listener.send(.announcement("Retry", priority: .high), at: 200)

    let expected: [Listener.Report] = [
      .started("Basket", at: 0), .cut("Basket", at: 100, by: .announcement),
      .started("Declined", at: 100), .finished("Declined", at: 1100),
      .started("Retry", at: 1100), .finished("Retry", at: 2100),
      .started("Peas", at: 2100), .finished("Peas", at: 3100),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aScreenChangeSparesOnlyAHighAnnouncement() throws {
    var listener = try Listener()
    listener.send(.announcement("Declined", priority: .high), at: 0)
    listener.send(.announcement("Saved"), at: 100)
    listener.send(basket, at: 200)

    let expected: [Listener.Report] = [
      .started("Declined", at: 0), .dropped("Saved", at: 200, by: .screenChanged), .finished("Declined", at: 1000),
      .started("Basket", at: 1000), .finished("Basket", at: 2000),
      .started("Peas", at: 2000), .finished("Peas", at: 3000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aMoveCutsTheTitle() throws {
    var listener = try Listener()
    listener.send(basket, at: 0)
    listener.send(.move(.next), at: 100)

    let expected: [Listener.Report] = [
      .started("Basket", at: 0), .cut("Basket", at: 100, by: .move), .dropped("Peas", at: 100, by: .move),
      .started("Kale", at: 100), .finished("Kale", at: 1100),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func focusFromTheAppSparesTheTitle() throws {
    var listener = try Listener()
    listener.send(basket, at: 0)
    listener.send(.focus(on: total), at: 100)

    let expected: [Listener.Report] = [
      .started("Basket", at: 0), .dropped("Peas", at: 100, by: .focus), .finished("Basket", at: 1000),
      .started("Total", at: 1000), .finished("Total", at: 2000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aDefaultAnnouncementThatCutsIsSaidAtOnce() throws {
    var listener = try Listener()
    listener.send(.focus(on: total), at: 0)
    listener.send(.announcement("Synced", queues: true), at: 100)
    listener.send(.announcement("Saved"), at: 200)

    let expected: [Listener.Report] = [
      .started("Total", at: 0), .cut("Total", at: 200, by: .announcement),
      .started("Saved", at: 200), .finished("Saved", at: 1200),
      .started("Synced", at: 1200), .finished("Synced", at: 2200),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aDefaultAnnouncementWaitsForANewScreen() throws {
    var listener = try Listener()
    listener.send(basket, at: 0)
    listener.send(.announcement("Saved"), at: 100)

    let expected: [Listener.Report] = [
      .started("Basket", at: 0), .finished("Basket", at: 1000),
      .started("Peas", at: 1000), .finished("Peas", at: 2000),
      .started("Saved", at: 2000), .finished("Saved", at: 3000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func queuedAndLowAnnouncementsCutNothingAndDropLowOnes() throws {
    var listener = try Listener()
    listener.send(.focus(on: total), at: 0)
    listener.send(.announcement("Tip", priority: .low), at: 100)
    listener.send(.announcement("Saved", queues: true), at: 200)
    listener.send(.announcement("Synced", priority: .low), at: 300)

    let expected: [Listener.Report] = [
      .started("Total", at: 0), .dropped("Tip", at: 200, by: .announcement), .finished("Total", at: 1000),
      .started("Saved", at: 1000), .finished("Saved", at: 2000),
      .started("Synced", at: 2000), .finished("Synced", at: 3000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aValueOrAScrollCutsFocus() throws {
    var listener = try Listener()
    listener.send(.focus(on: total), at: 0)
    listener.send(.valueChanged("total", to: "Free"), at: 100)
    listener.send(.pageScrolled("Last page"), at: 200)

    let expected: [Listener.Report] = [
      .started("Total", at: 0), .cut("Total", at: 100, by: .valueChanged),
      .started("Free", at: 100), .cut("Free", at: 200, by: .pageScrolled),
      .started("Last page", at: 200), .finished("Last page", at: 1200),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func onlyTheNewestValueWaitsForAnAnnouncement() throws {
    var listener = try Listener()
    listener.send(.focus(on: total), at: 0)
    listener.send(.announcement("Saved"), at: 100)
    listener.send(.valueChanged("total", to: "Due"), at: 200)
    listener.send(.valueChanged("total", to: "Paid"), at: 300)

    let expected: [Listener.Report] = [
      .started("Total", at: 0), .cut("Total", at: 100, by: .announcement),
      .started("Saved", at: 100), .dropped("Due", at: 300, by: .valueChanged), .finished("Saved", at: 1100),
      .started("Paid", at: 1100), .finished("Paid", at: 2100),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aBusyValueCutsNothingAndOnlyItsNewestWaits() throws {
    var listener = try Listener()
    listener.send(.focus(on: total.with(\.traits, [.updatesFrequently])), at: 0)
    listener.send(.valueChanged("total", to: "Due"), at: 100)
    listener.send(.valueChanged("total", to: "Paid"), at: 200)

    let expected: [Listener.Report] = [
      .started("Total", at: 0), .dropped("Due", at: 200, by: .superseded), .finished("Total", at: 1000),
      .started("Paid", at: 1000), .finished("Paid", at: 2000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aHintFollowsAfterAPause() throws {
    var listener = try Listener()
    listener.send(.focus(on: pay), at: 0)

    let expected: [Listener.Report] = [
      .started("Pay", at: 0), .finished("Pay", at: 1000),
      .started("Charges you", at: 1500), .finished("Charges you", at: 2500),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aHintComesAfterEvenALowAnnouncement() throws {
    var listener = try Listener()
    listener.send(.focus(on: pay), at: 0)
    listener.send(.announcement("Tip", priority: .low), at: 100)

    let expected: [Listener.Report] = [
      .started("Pay", at: 0), .finished("Pay", at: 1000),
      .started("Tip", at: 1000), .finished("Tip", at: 2000),
      .started("Charges you", at: 2000), .finished("Charges you", at: 3000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aHintGoesTheWayOfItsDescription() throws {
    var listener = try Listener()
    listener.send(.focus(on: pay), at: 0)
    listener.send(.announcement("Saved"), at: 100)

    let expected: [Listener.Report] = [
      .started("Pay", at: 0), .cut("Pay", at: 100, by: .announcement),
      .dropped("Charges you", at: 100, by: .announcement),
      .started("Saved", at: 100), .finished("Saved", at: 1100),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aDuplicateIsDroppedOnlyWithinAQuarterOfASecond() throws {
    var listener = try Listener()
    listener.send(.announcement("Saved"), at: 0)
    listener.send(.announcement("Saved"), at: 100)
    listener.send(.announcement("Saved"), at: 200)
    listener.send(.announcement("Saved"), at: 300)

    let expected: [Listener.Report] = [
      .started("Saved", at: 0), .dropped("Saved", at: 100, by: .duplicate), .dropped("Saved", at: 200, by: .duplicate),
      .cut("Saved", at: 300, by: .announcement), .started("Saved", at: 300), .finished("Saved", at: 1300),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aKeyReplacesAndAnExpiryDrops() throws {
    var listener = try Listener()
    listener.send(.focus(on: total), at: 0)
    listener.send(.announcement("Half", queues: true, key: "progress"), at: 100)
    listener.send(.announcement("Most", queues: true, key: "progress", expires: .milliseconds(300)), at: 200)

    let expected: [Listener.Report] = [
      .started("Total", at: 0), .dropped("Half", at: 200, by: .superseded),
      .dropped("Most", at: 500, by: .expired), .finished("Total", at: 1000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aPauseHoldsSpeechUntilItEnds() throws {
    var listener = try Listener()
    listener.send(.focus(on: total), at: 0)
    listener.send(.pause, at: 100)
    listener.send(.announcement("Saved", queues: true), at: 200)
    listener.send(.resume, at: 300)

    let expected: [Listener.Report] = [
      .started("Total", at: 0), .finished("Total", at: 1200),
      .started("Saved", at: 1200), .finished("Saved", at: 2200),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func talkBackShieldsOnlyShortAnnouncements() throws {
    let long = String(repeating: "a", count: 31)
    var listener = try Listener(policy: .talkback)
    listener.send(.announcement("Saved"), at: 0)
    listener.send(.announcement(RichText(long)), at: 100)
    listener.send(.announcement("Synced"), at: 200)
    listener.send(.focus(on: total), at: 300)

    let expected: [Listener.Report] = [
      .started("Saved", at: 0), .dropped(long, at: 300, by: .focus), .finished("Saved", at: 1000),
      .started("Synced", at: 1000), .finished("Synced", at: 2000),
      .started("Total", at: 2000), .finished("Total", at: 3000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func patientSaysACutAnnouncementAgain() throws {
    var listener = try Listener(policy: .patient)
    listener.send(.announcement("Saved"), at: 0)
    listener.send(.announcement("Synced"), at: 100)
    listener.send(.focus(on: total), at: 200)

    let expected: [Listener.Report] = [
      .started("Saved", at: 0), .cut("Saved", at: 200, by: .focus),
      .started("Total", at: 200), .finished("Total", at: 1200),
      .started("Saved", at: 1200), .finished("Saved", at: 2200),
      .started("Synced", at: 2200), .finished("Synced", at: 3200),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func patientDoesNotSayACutAnnouncementAThirdTime() throws {
    var listener = try Listener(policy: .patient)
    listener.send(.announcement("Saved"), at: 0)
    listener.send(.focus(on: total), at: 100)
    listener.send(.focus(on: total), at: 1200)

    let expected: [Listener.Report] = [
      .started("Saved", at: 0), .cut("Saved", at: 100, by: .focus),
      .started("Total", at: 100), .finished("Total", at: 1100),
      .started("Saved", at: 1100), .cut("Saved", at: 1200, by: .focus),
      .started("Total", at: 1200), .finished("Total", at: 2200),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test(arguments: Policy.allCases, 0..<15)
  func everyUtteranceEndsExactlyOnceAndEveryLineIsDone(policy: Policy, seed: Int) throws {
    let events: [Event] = [
      basket, .focus(on: total), .focus(on: pay), .valueChanged("total", to: "Due"), .announcement("Saved"),
      .announcement("Declined", priority: .high), .announcement("Tip", priority: .low),
      .announcement("Synced", queues: true, expires: .milliseconds(400)),
      .stop(key: nil), .pause, .resume, .move(.next), .readAll, .repeat, .wait, .repeatMessage, .reset, .tone(.error),
    ]
    let lineCount = 120
    var (listener, random, time) = (try Listener(policy: policy), SeededRandom(seed: seed), 0)
    for _ in 0..<lineCount {
      time += random.pick([0, 0, 50, 700])
      listener.send(random.pick(events), at: time)
    }

    var (stages, answers) = ([Int: [UtteranceReport.Stage]](), [Int?: [Reply]]())
    for line in try listener.repliesOnceQuiet() {
      if case .utterance(let report) = line.reply { stages[report.utterance, default: []].append(report.stage) }
      answers[line.line, default: []].append(line.reply)
    }
    let lives: [[UtteranceReport.Stage]] = [[.started, .finished], [.started, .interrupted], [.dropped]]
    #expect(!stages.isEmpty)
    #expect(stages.values.allSatisfy { lives.contains($0) })
    #expect(answers.count == lineCount)
    #expect(answers.values.allSatisfy(isWholeAnswer))
  }

  private func isWholeAnswer(_ replies: [Reply]) -> Bool {
    switch (replies.first, replies.last) {
    case (.error, _): replies.count == 1
    case (.accepted, .done): replies.count(where: \.isFinal) == 1
    default: false
    }
  }
}
