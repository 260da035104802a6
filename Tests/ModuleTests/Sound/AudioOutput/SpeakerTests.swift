import AudioOutput
import Dispatch
import POSIX
import ScreenReader
import Support
import Synthesis
import Testing
import Verbalizer
import Voicing

final class SpeakerTests {
  private let clock = ManualClock()
  private let synthesizer = FakeSynthesizer()
  private let utterance = FakeSynthesizer.phrase
  private let voice: Voice
  private let loop: EventLoop
  private let device: FakeDevice
  private let speaker: Speaker
  /// Each with its time in milliseconds.
  private var events: [String] = []

  init() throws {
    voice = try options().voice
    loop = try EventLoop(clock: clock)
    device = FakeDevice(clock: clock)
    speaker = try Speaker(synthesizer: synthesizer, on: loop) { [device] _ in
      guard !device.isUnplugged else { throw Diagnostic("no card") }
      return device
    }
    speaker.onEvent = { [unowned self] in events.append("\(clock.now.milliseconds) \($0)") }
  }

  private func play(lead: Samples = [], tail: Samples = []) {
    speaker.play(SoundPlan(lead: lead, phrases: PhraseSource([Clause(emptyIn: "en")], in: voice), tail: tail))
  }

  private func wait(_ milliseconds: Int) {
    clock.advance(loop, by: .milliseconds(milliseconds), awaiting: speaker.offload)
  }

  @Test func aSoundIsHeardWholeAndFinishesWithItsLastSample() {
    play(lead: [-1, -2], tail: [-3])
    wait(2000)
    #expect(device.heard == [-1, -2] + utterance + [-3])
    #expect(events == ["0 deviceOpened", "0 started", "1003 finished"])
  }

  @Test func noSampleOfACutSoundIsHeardAfterTheCut() {
    play()
    wait(250)
    play()
    wait(2000)
    #expect(device.heard == utterance.prefix(250) + utterance)
    #expect(events == ["0 deviceOpened", "0 started", "250 started", "1250 finished"])
  }

  @Test func aPauseLosesNothingAndRepeatsNothing() {
    play()
    wait(250)
    speaker.pause()
    wait(500)
    #expect(device.heard.count == 250)
    speaker.resume()
    wait(2000)
    #expect(device.heard == utterance)
    #expect(events.last == "1500 finished")
  }

  @Test func anIdleDeviceIsLetGoAndNothingWakesTheLoop() {
    play()
    wait(10_000)
    #expect(loop.nextDeadline == nil)
    play()
    wait(0)
    #expect(events.suffix(2) == ["10000 deviceOpened", "10000 started"])
  }

  @Test func withoutADeviceTimeIsKeptInSilenceAndTheNextSoundTriesAgain() {
    device.isUnplugged = true
    play()
    wait(1500)
    #expect(events == ["0 deviceUnavailable(no card)", "0 started", "1000 finished"])
    device.isUnplugged = false
    play()
    wait(1500)
    #expect(device.heard == utterance)
  }

  @Test func aDeviceThatIsUnpluggedEndsTheSound() {
    play()
    wait(250)
    device.isUnplugged = true
    wait(2000)
    #expect(events == ["0 deviceOpened", "0 started", "300 deviceLost"])
  }

  @Test func endlessUnderrunsAreALostDevice() {
    play()
    wait(250)
    device.alwaysUnderruns = true
    wait(2000)
    #expect(events == ["0 deviceOpened", "0 started", "308 deviceLost"])
  }

  @Test func aDeviceThatWentWhileIdleIsOpenedAgainForTheSameSound() {
    let restarted = FakeDevice(clock: clock)
    speaker.changeDevice { [device] _ in device.alwaysUnderruns ? restarted : device }
    wait(100)
    device.alwaysUnderruns = true
    play()
    wait(2000)
    #expect(restarted.heard == utterance)
  }

  @Test func aDeviceThatDoesNotOpenHoldsUpNothingAndIsUsedOnceItDoes() {
    let thaw = DispatchSemaphore(value: 0)
    speaker.changeDevice { [device] _ in
      thaw.wait()
      return device
    }
    play()
    clock.advance(loop, by: .milliseconds(2400))
    #expect(events.first?.hasPrefix("2000 deviceUnavailable(the audio device does not answer") == true)
    thaw.signal()
    wait(1000)
    #expect(events.dropFirst() == ["2000 started", "2400 deviceOpened", "3000 finished"])
    #expect(device.heard == Array(utterance.dropFirst(400)))
  }

  @Test func aDeviceThatNeverOpensDoesNotKeepTheNextFromIt() {
    let thaw = DispatchSemaphore(value: 0)
    speaker.changeDevice { _ in
      thaw.wait()
      throw Diagnostic("too late")
    }
    clock.advance(loop, by: .seconds(5))
    speaker.changeDevice { [device] _ in device }
    while events.last != "5000 deviceOpened" { loop.turn(waitingFor: nil) }
    thaw.signal()
    play()
    wait(2000)
    #expect(device.heard == utterance && events.last == "6000 finished")
  }

  @Test func aStuckDeviceIsGivenUpHoweverOftenTheSoundIsReplaced() {
    let (restarted, thaw) = (FakeDevice(clock: clock), DispatchSemaphore(value: 0))
    speaker.changeDevice { [device] _ in device.freeze == nil ? device : restarted }
    wait(100)
    device.freeze = thaw
    for _ in 0..<2 {
      play()
      clock.advance(loop, by: .seconds(2))
    }
    play()
    clock.advance(loop, by: .seconds(1))
    while events.last != "5100 started" { loop.turn(waitingFor: nil) }
    thaw.signal()
    wait(2000)
    #expect(restarted.heard == utterance)
  }

  @Test func aSoundMovesToAnotherDeviceWithNothingLostOrRepeated() {
    let headphones = FakeDevice(clock: clock)
    play()
    wait(250)
    speaker.changeDevice { _ in headphones }
    wait(2000)
    #expect(device.heard == Array(utterance.prefix(250)) && headphones.heard == Array(utterance.dropFirst(250)))
  }

  @Test func aChangeOfGainIsHeardFromTheNextSample() {
    play()
    wait(250)
    speaker.setGain(2)
    wait(2000)
    #expect(device.heard == utterance.prefix(250) + utterance.dropFirst(250).map { $0 * 2 })
  }

  @Test(arguments: [
    (FakeSynthesizer.Behaviour.refuses, "0 synthesisFailed(the engine is broken)"),
    (.hangs, "2000 synthesisFailed(the engine hangs)"),
  ])
  func aFaultOfTheSynthesizerCostsOnlyItsOwnUtterance(behaviour: FakeSynthesizer.Behaviour, event: String) {
    synthesizer.behaviour = behaviour
    play()
    wait(2500)
    #expect(events.last == event)
    synthesizer.behaviour = .speaks
    play()
    wait(1500)
    #expect(device.heard == utterance)
  }
}
