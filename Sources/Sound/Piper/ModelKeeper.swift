import SpokenText
import Support
import Synthesis
import Voicing

/// Keeps `piper` running for one model, and brings it back after a fault. Until it is back, it gives no sound.
final class ModelKeeper {
  /// The time between tries, after two failures in a row.
  private static let retryDelay: Duration = .seconds(30)

  let choice: Voice.Model
  private let environment: [String: String]
  private let notify: (String) -> Void
  private var model: PiperModel?
  private var process: PiperProcess?
  /// Set from a fault until the model has spoken again.
  private var nextTry: ContinuousClock.Instant?

  init(_ choice: Voice.Model, environment: [String: String], notify: @escaping (String) -> Void) {
    self.choice = choice
    self.environment = environment
    self.notify = notify
  }

  var isRunning: Bool { process != nil }

  /// `nil` if the model cannot be read.
  var language: LanguageTag? {
    if model == nil { model = attempt { try PiperModel(choice) } }
    return model?.language
  }

  /// Does not wait for the model to load.
  func start() {
    guard process == nil, let model else { return }
    process = attempt { try PiperProcess(try PiperProgram(environment: environment), model: model) }
  }

  func stop() { process = nil }

  /// Waits for the model to load only if that has not failed before.
  func sound(of line: String) -> ModelOutput? {
    start()
    let isRecovering = nextTry != nil
    guard let model, let process, !(isRecovering && process.isLoading),
      let samples = attempt({ try process.samples(of: line) })
    else { return nil }
    if nextTry.take() != nil { notify("Piper is back") }
    return ModelOutput(samples: samples, rate: model.sampleRate)
  }

  private func attempt<Result>(_ work: () throws -> Result) -> Result? {
    if let nextTry, ContinuousClock.now < nextTry { return nil }
    do {
      return try work()
    } catch {
      let isFirstInARow = nextTry == nil
      if isFirstInARow { notify("\(error). eSpeak NG speaks in Piper's place") }
      stop()
      nextTry = ContinuousClock.now + (isFirstInARow ? Duration.zero : Self.retryDelay)
      return nil
    }
  }
}
