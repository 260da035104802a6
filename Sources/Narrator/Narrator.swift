import Documents
import POSIX
import Phrasing
import Scheduler
import ScreenReader
import Speech

/// Runs a screen reader against a speaker, on the real clock.
package final class Narrator {
  package private(set) var reader: ScreenReader
  package var onReply: (Reply, ClientID) -> Void = { _, _ in }
  /// Is told of faults in the engine and the device. A message never holds what was being said.
  package var onNotice: (String) -> Void = { _ in }

  private let loop: EventLoop
  private let speaker: Speaker
  private let alarm: Alarm
  private var playing: Item.ID?
  /// Waits for the end of the turn, so that a flood of events starts one utterance and not thousands.
  private var pending: Playback?
  private var isDeviceMissing = false

  package init(options: ScreenReader.Options, speaker: Speaker, on loop: EventLoop) {
    reader = ScreenReader(options)
    self.loop = loop
    self.speaker = speaker
    alarm = Alarm(on: loop)
    alarm.action = { [weak self] in self?.perform { $0.queue.advance(to: $1) } }
    speaker.onEvent = { [weak self] in self?.handle($0) }
  }

  /// Readies the device, and the words and a worker for these languages, so that the first utterance is as quick as any.
  package func warmUp(for languages: [String]) {
    for language in languages {
      _ = reader.interpreter.options.composer.utterance("1", language: language).words
      speaker.engine.expect(reader.interpreter.options.voice.engineVoice(for: language))
    }
    speaker.prepareDevice()
  }

  package func submit(_ request: Request, from client: ClientID) {
    perform { $0.handle(request, from: client, at: $1) }
  }
  package func endOfInput(from client: ClientID) { perform { $0.queue.endOfInput(from: client, at: $1) } }
  package func unsubscribe(_ client: ClientID) { reader.queue.unsubscribe(client) }

  /// Takes new settings. Speech that is under way goes on as it was.
  package func reconfigure(_ options: ScreenReader.Options, device: (() throws -> any AudioDevice)?) {
    (reader.interpreter.options, reader.queue.policy) = (options, options.policy)
    speaker.releaseDevice(replacingWith: device)
  }

  package func shutDown() {
    perform { $0.queue.shutDown(at: $1) }
    speaker.releaseDevice()
  }

  private func perform(_ step: (inout ScreenReader, Duration) -> [Effect]) {
    for effect in step(&reader, loop.now) {
      switch effect {
      case .play(let playback):
        pending = playback
        loop.afterTurn { [weak self] in self?.playPending() }
      case .silence:
        (playing, pending) = (nil, nil)
        speaker.stop()
      case .pause: speaker.pause()
      case .resume: speaker.resume()
      case .reply(let reply, let client): onReply(reply, client)
      }
    }
    alarm.deadline = reader.queue.deadline
  }

  private func playPending() {
    guard let playback = pending.take() else { return }
    playing = playback.id
    speaker.play(playback.programme(pronouncedBy: reader.interpreter.options.composer.verbalizer))
  }

  /// The speaker may be in the middle of a call of ours, so the reader hears of it when that is over.
  private func handle(_ event: Speaker.Event) {
    let id = playing ?? 0
    let progress: [Progress]
    switch event {
    case .started: progress = [.started(id)]
    case .finished: progress = [.finished(id)]
    case .engineFailed(let fault):
      onNotice("\(fault)")
      progress = [.failed(id, .engineFailed)]
    case .deviceLost:
      note(missing: "the audio device was lost")
      progress = [.device(.unavailable), .failed(id, .deviceLost)]
    case .device(let fault):
      note(missing: fault.map { "\($0)" })
      progress = [.device(fault == nil ? .ready : .unavailable)]
    }
    loop.afterTurn { [weak self] in
      for step in progress { self?.perform { $0.handle(step, at: $1) } }
    }
  }

  private func note(missing fault: String?) {
    guard isDeviceMissing != (fault != nil) else { return }
    isDeviceMissing = fault != nil
    onNotice(
      fault.map { "\($0). Keeping time in silence, and trying again at each utterance" } ?? "the audio device is back")
  }
}
