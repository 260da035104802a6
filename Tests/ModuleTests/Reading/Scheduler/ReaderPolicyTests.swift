import Scheduler
import Testing

/// Every utterance lasts a second.
struct ReaderPolicyTests {
  @Test func nvdaFinishesTheUtteranceAndThenTakesAlertsInOrder() throws {
    var listener = try Listener(policy: .nvda)
    listener.send(.announcement("Sown", queues: true), at: 0)
    listener.send(.announcement("Watered", queues: true), at: 100)
    listener.send(.announcement("Frost"), at: 200)
    listener.send(.announcement("Hail"), at: 300)

    let expected: [Listener.Report] = [
      .started("Sown", at: 0), .finished("Sown", at: 1000), .started("Frost", at: 1000), .finished("Frost", at: 2000),
      .started("Hail", at: 2000), .finished("Hail", at: 3000), .started("Watered", at: 3000),
      .finished("Watered", at: 4000),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func onAMacPoliteSpeechCutsPoliteSpeechAndNoAlert() throws {
    var listener = try Listener(policy: .voiceoverMac)
    listener.send(.announcement("Sown", queues: true), at: 0)
    listener.send(.announcement("Watered", queues: true), at: 100)
    listener.send(.announcement("Frost"), at: 200)
    listener.send(.announcement("Covered", queues: true), at: 300)

    let expected: [Listener.Report] = [
      .started("Sown", at: 0), .cut("Sown", at: 100, by: .announcement), .started("Watered", at: 100),
      .cut("Watered", at: 200, by: .announcement), .started("Frost", at: 200), .finished("Frost", at: 1200),
      .started("Covered", at: 1200), .finished("Covered", at: 2200),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }
}
