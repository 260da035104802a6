import AudioOutput
import POSIX
import Phrasing
import Scheduler
import ScreenReader
import Synthesis
import Verbalizer
import Voicing

/// The sound of a live reader: plays each playback on a speaker, and reports its progress.
final class LiveSound {
  private enum State {
    case silent
    /// The playback waits for the end of the turn, so that a flood of events starts one utterance and not thousands.
    case due(Playback)
    /// With the volume that its samples are made at.
    case playing(Item.ID, volume: Int)
  }

  /// While a flood leaves no time in a turn, speech is started no oftener than this. Each start costs the engine a
  /// process, and would be cut at once.
  private static let timeBetweenStartsInFlood: Duration = .milliseconds(20)

  var onProgress: (Progress) -> Void = { _ in }
  /// Is told of faults in the synthesizer and the device.
  var onNotice: (String) -> Void = { _ in }
  var verbalizer: Verbalizer
  let speaker: Speaker

  private let loop: EventLoop
  private let offload: Offload
  /// A short text with a pattern to try must not wait behind a long one that has been cut.
  private let lanes = (short: Offload.Lane("short phrases"), long: Offload.Lane("long phrases"))
  private var state = State.silent { didSet { changeCount += 1 } }
  private var changeCount = 0
  private var lastStart = Duration.zero
  private let nextTurn: Alarm
  private var deviceState = DeviceState.ready

  init(speaker: Speaker, verbalizer: Verbalizer, offload: Offload, on loop: EventLoop) {
    self.speaker = speaker
    self.verbalizer = verbalizer
    self.offload = offload
    self.loop = loop
    nextTurn = Alarm(on: loop)
    nextTurn.action = { [weak self] in self?.startAfterTurn() }
    speaker.onEvent = { [weak self] in self?.handle($0) }
  }

  func play(_ playback: Playback) {
    state = .due(playback)
    startAfterTurn()
  }

  func silence() {
    state = .silent
    speaker.stop()
  }

  func changeVolume(to volume: Int) {
    switch state {
    case .silent: break
    case .due(var playback):
      playback.voice.volume = volume
      state = .due(playback)
    case .playing(_, let madeAt): speaker.setGain(Double(volume) / Double(madeAt))
    }
  }

  private func startAfterTurn() { loop.afterTurn { [weak self] in self?.startWhatIsDue() } }

  private func startWhatIsDue() {
    guard case .due(var playback) = state else { return }
    let isFlooded = loop.isTurnOver && loop.now - lastStart < Self.timeBetweenStartsInFlood
    guard !isFlooded else {
      nextTurn.deadline = .zero
      return
    }
    lastStart = loop.now
    let volume = playback.voice.volume
    // Silence could not be made louder later.
    if volume == 0 { playback.voice.volume = Voice.standardVolume }
    state = .playing(playback.id, volume: playback.voice.volume)
    let renderer = SpeechRenderer(synthesizer: speaker.synthesizer, verbalizer: verbalizer)
    var plan = renderer.plan(for: playback, withPhrases: phrasesMadeElsewhere(for: playback, by: renderer))
    plan.skipped = playback.alreadyHeard
    plan.gain = Double(volume) / Double(playback.voice.volume)
    speaker.play(plan)
  }

  /// `nil` if the phrases are quick enough to make on the loop's thread.
  private func phrasesMadeElsewhere(for playback: Playback, by renderer: SpeechRenderer) -> PhraseSource? {
    guard let utterance = playback.utterance, utterance.effort > Utterance.slightEffort else { return nil }
    let isLong = utterance.written.size > Utterance.slightEffort
    let feed = PhraseFeed(
      utterance, in: playback.voice, for: renderer, offload: offload, lane: isLong ? lanes.long : lanes.short)
    feed.onReady = { [weak speaker] in speaker?.phraseIsReady() }
    return PhraseSource(in: playback.voice, next: feed.next)
  }

  /// The speaker may be in the middle of a call of ours, so its events wait for the end of the turn.
  private func handle(_ event: SoundEvent) {
    switch event {
    case .started: reportOnSound(Progress.started)
    case .marks(let count): reportOnSound { .marks($0, passed: count) }
    case .finished: reportOnSound(Progress.finished)
    case .synthesisFailed(let fault):
      onNotice("\(fault)")
      reportOnSound { .failed($0, .engineFailed) }
    case .deviceOpened: noteDevice(fault: nil)
    case .deviceUnavailable(let fault): noteDevice(fault: "\(fault)")
    case .deviceLost:
      noteDevice(fault: "the audio device was lost")
      reportOnSound { .failed($0, .deviceLost) }
    }
  }

  private func noteDevice(fault: String?) {
    let newState: DeviceState = fault == nil ? .ready : .unavailable
    guard newState != deviceState else { return }
    deviceState = newState
    let complaint = fault.map { "\($0). Keeping time in silence, and trying again at each utterance" }
    onNotice(complaint ?? "the audio device is back")
    loop.afterTurn { [weak self] in self?.onProgress(.device(newState)) }
  }

  /// One playback can be started twice, as after a pause, so a report of the first time must not reach the second.
  private func reportOnSound(_ progress: (Item.ID) -> Progress) {
    guard case .playing(let id, _) = state else { return }
    loop.afterTurn { [weak self, report = progress(id), changeCount] in
      if self?.changeCount == changeCount { self?.onProgress(report) }
    }
  }
}
