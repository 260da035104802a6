import Scheduler
import ScreenReader
import SpokenText
import TestSupport
import Testing
import TreeFormats
import UITree

extension Event {
  fileprivate static func say(_ text: String, _ urgency: Urgency, from client: Int = 1, block: Int? = nil) -> Event {
    .direct(
      .speak(
        DirectSpeech(
          words: MarkedText([RichText.Span(text)]),
          details: DirectDetails(urgency: urgency, client: client, block: block))))
  }
}

struct UrgencyTests {
  /// The events come 100 ms apart. Gives what was heard out, in order.
  private func finished(_ events: Event..., policy: Policy = .voiceover) throws -> String {
    var listener = try Listener(policy: policy, givesHints: false)
    for (index, event) in events.enumerated() { listener.send(event, at: 100 * index) }
    return try listener.timelineOnceQuiet().compactMap { if case .finished(let text, _) = $0 { text } else { nil } }
      .joined()
  }

  /// A row for what speaks, and in it a column for each arrival.
  @Test(
    arguments: [
      (Urgency.important, "AB AB AB A AB"), (.message, "B AB AB A AB"), (.text, "B B B A AB"),
      (.notification, "B B B B B"), (.progress, "B B B A AB"),
    ], [Policy.voiceover, .patient])
  func eachUrgencyCutsOrWaitsAlikeUnderAnyPolicy(row: (speaking: Urgency, heard: String), policy: Policy) throws {
    let heard = try Urgency.allCases.map {
      try finished(.say("A", row.speaking), .say("B", $0, from: 2), policy: policy)
    }
    #expect(heard.joined(separator: " ") == row.heard)
  }

  @Test func onlyTheNewestTextWaitsAndAMessageDropsThatToo() throws {
    #expect(try finished(.say("A", .message), .say("B", .text), .say("C", .text)) == "AC")
    #expect(try finished(.say("A", .important), .say("B", .text), .say("C", .message)) == "AC")
  }

  @Test func theLastProgressIsAlwaysHeard() throws {
    #expect(try finished(.say("A", .progress), .say("B", .progress), .say("C", .progress), .say("D", .message)) == "DC")
  }

  @Test func aStopEndsOneMessageAndACancelAllOfThatClients() throws {
    let (a, b, c): (Event, Event, Event) = (.say("A", .message), .say("B", .message), .say("C", .message, from: 2))
    #expect(try finished(a, b, c, .direct(.stop(.one(1)))) == "BC")
    #expect(try finished(a, b, c, .direct(.stop(.one(2)))) == "ABC")
    #expect(try finished(a, b, c, .direct(.cancel(.one(1)))) == "C")
    #expect(try finished(a, b, c, .announcement("D", queues: true), .direct(.cancel(.all))) == "D")
  }

  @Test func aBlockIsSaidAndLostAsOne() throws {
    let part = { (text: String, urgency: Urgency) in Event.say(text, urgency, block: 7) }
    #expect(try finished(part("A", .text), part("B", .text)) == "AB")
    #expect(try finished(part("A", .notification), part("B", .notification)) == "AB")
    #expect(try finished(part("A", .message), .say("C", .message, from: 2), part("B", .message)) == "ABC")
    let others = Event.say("D", .text, from: 2, block: 8)
    #expect(try finished(part("A", .text), others, .say("E", .text, from: 3), part("B", .text)) == "E")
    #expect(try finished(part("A", .message), part("B", .message), .direct(.stop(.one(1))), part("C", .message)) == "")
  }

  @Test func aPausedClientGoesOnFromWhereItWasWhileOthersSpeakMeanwhile() throws {
    var listener = try Listener()
    listener.send(.say("A", .text), at: 0)
    listener.send(.direct(.pause(.one(1))), at: 300)
    listener.send(.say("B", .text, from: 2), at: 400)
    listener.send(.say("C", .progress), at: 500)
    listener.send(.direct(.resume(.one(1))), at: 2000)

    let expected: [Listener.Report] = [
      .started("A", at: 0), .started("B", at: 400), .dropped("C", at: 500, by: .busy), .finished("B", at: 1400),
      .finished("A", at: 2700),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aStopEndsAPausedMessageAndAResetEndsThePause() throws {
    let (a, b, pause): (Event, Event, Event) = (.say("A", .message), .say("B", .message), .direct(.pause(.one(1))))
    #expect(try finished(a, b, pause, .direct(.stop(.one(1))), .direct(.resume(.one(1)))) == "B")
    #expect(try finished(a, pause, .reset, b) == "B")
  }

  @Test func aPausedClientCannotFillTheQueueAgainstOthers() throws {
    var listener = try Listener()
    listener.send(.direct(.pause(.one(1))))
    for _ in 0..<Scheduler.queueLimit { listener.send(.say("A", .message)) }
    listener.send(.say("B", .text, from: 2))
    listener.send(.direct(.cancel(.one(1))), at: 100)
    #expect(try listener.soundedWords() == ["B"])
  }

  @Test func uttersOwnSpeechCountsAsItsNearestPriority() throws {
    #expect(try finished(.announcement("A", priority: .high), .say("B", .important)) == "AB")
    #expect(try finished(.announcement("A"), .say("B", .message)) == "AB")
    #expect(try finished(.focus(on: Branch("A")), .say("B", .text)) == "B")
    #expect(try finished(.announcement("A", priority: .low), .say("B", .notification)) == "B")
  }

  @Test(arguments: [Policy.voiceover, .patient])
  func aChangeOfFocusCutsAllButImportantSpeechForGood(policy: Policy) throws {
    #expect(try finished(.say("A", .message), .say("B", .message), .focus(on: Branch("C")), policy: policy) == "C")
    #expect(try finished(.say("A", .important), .focus(on: Branch("C")), policy: policy) == "AC")
    #expect(try finished(.say("A", .important), .stop(key: nil), .repeatMessage, policy: policy) == "")
  }

  @Test(arguments: 0..<20)
  func everyMessageEndsExactlyOnce(seed: Int) throws {
    var (listener, random, time, sent) = (try Listener(policy: .patient), SeededRandom(seed: seed), 0, [String]())
    for number in 0..<100 {
      let client = 1 + random.below(2)
      let whose: Clients = random.pick([.all, .one(client), .one(client)])
      let others: [Event] = [
        .direct(.stop(whose)), .direct(.cancel(whose)), .direct(.pause(whose)), .direct(.resume(whose)),
        .focus(on: Branch("own")), .announcement("own"), .pause, .resume,
      ]
      time += random.pick([0, 50, 700])
      guard random.below(3) > 0 else {
        listener.send(random.pick(others), at: time)
        continue
      }
      sent.append("m\(number)")
      listener.send(
        .say("m\(number)", random.pick(Urgency.allCases), from: client, block: random.pick([nil, number / 8])), at: time
      )
    }
    listener.send(.direct(.resume(.all)), at: time)

    let ended = try listener.timelineOnceQuiet().compactMap { report in
      switch report {
      case .started: String?.none
      case .finished(let text, _), .cut(let text, _, _), .dropped(let text, _, _): text
      }
    }
    #expect(ended.filter { $0 != "own" }.sorted() == sent.sorted())
  }
}
