import Navigation
import ScreenReader
import Testing
import TreeFormats
import UITree

struct AttachedAppTests {
  private var reader: ScreenReader
  private var count = 0

  init() throws { reader = ScreenReader(try settings().makeReaderOptions(isAttached: true)) }

  private mutating func send(_ event: Event) -> [Effect] {
    count += 1
    return reader.handle(Request(event), as: RequestID(client: 0, number: count), at: .zero)
  }

  @Test func withNoAppThereIsNothingToActivate() throws {
    #expect(try heard(#"{"type": "activate"}"#).first?.hasPrefix("error: no app is attached") == true)
  }

  @Test mutating func aDoubleTapIsForTheTargetOrElseTheFocus() {
    _ = send(
      .screenChanged(
        to: Screen(of: Branch("Sow").with(\.identity, NodeID(1)), Branch("Reap").with(\.identity, NodeID(2)))))
    let effects = send(.activate(.label("Reap", nth: nil))) + send(.activate(nil))
    let taps = effects.compactMap {
      if case .act(.activate(let node, let isAtCursor)) = $0 { "\(node?.number ?? 0) \(isAtCursor)" } else { nil }
    }
    #expect(taps == ["2 false", "1 true"])
  }

  @Test mutating func aWaitEndsWithEarlierSpeechAndIgnoresLaterSpeech() throws {
    let first = try #require(send(.announcement("Sown")).playback)
    #expect(send(.wait).done == [])
    _ = send(.announcement("Watered", queues: true))
    #expect(reader.handle(.finished(first.id), at: .seconds(1)).done == [1, 2])
  }

  @Test mutating func aWaitDoesNotWaitOutAPause() {
    _ = send(.announcement("Sown")) + send(.pause)
    #expect(send(.wait).done == [3])
  }
}

extension [Effect] {
  fileprivate var playback: Playback? {
    compactMap { if case .play(let playback) = $0 { playback } else { nil } }.first
  }
  fileprivate var done: [Int] { compactMap { if case .reply(.done, .request(let id)) = $0 { id.number } else { nil } } }
}
