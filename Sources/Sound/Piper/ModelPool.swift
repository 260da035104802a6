import Dispatch
import SpokenText
import Support
import Synchronization
import Synthesis
import Voicing

/// Every model that has been asked for, on a thread of their own.
final class ModelPool: Sendable {
  /// Each running model takes some 300 MB.
  private static let mostRunning = 3

  private let environment: [String: String]
  private let notify: @Sendable (String) -> Void
  private let queue = DispatchQueue(label: "piper")
  private let knownLanguages = Mutex<[Voice.Model: LanguageTag]>([:])
  /// The most recently used first. Only `queue` touches them.
  nonisolated(unsafe) private var keepers: [ModelKeeper] = []

  init(environment: [String: String], notify: @escaping @Sendable (String) -> Void) {
    self.environment = environment
    self.notify = notify
  }

  func prepare(_ voice: Voice, for language: String) {
    queue.async { self.keeper(of: language, in: voice)?.start() }
  }

  /// `false` only once all of the voice's models have been read. A phrase then need not wait its turn to be declined.
  func maySpeak(_ language: String, in voice: Voice) -> Bool {
    let base = LanguageTag(language).base
    return knownLanguages.withLock { known in voice.models.contains { known[$0].map { $0.base == base } ?? true } }
  }

  func submit(_ job: PhraseJob) {
    queue.async { [weak job] in
      guard let job else { return }
      let outcome = self.samples(for: job).map(PhraseJob.Outcome.made) ?? .declined
      job.outcome.withLock { $0 = outcome }
      job.waker.wake()
    }
  }

  private func samples(for job: PhraseJob) -> Samples? {
    let phrase = job.phrase
    guard let keeper = keeper(of: phrase.clause.language, in: phrase.voice), let line = line(for: job) else {
      return nil
    }
    return keeper.sound(of: line)?.shaped(for: phrase)
  }

  private func line(for job: PhraseJob) -> String? {
    var isWhole = true
    let line = job.phrase.text { phonemes in
      let ipa = job.converter?.ipa(for: phonemes)
      isWhole = isWhole && ipa != nil
      return ipa ?? ""
    }
    guard isWhole, line.utf8.count < PiperProcess.longestLine else { return nil }
    // Without a comma, the pitch would fall as it does at the end of a sentence.
    let endsMidSentence = !job.phrase.clause.isLast && line.last == " " && job.phrase.closingPause == nil
    return endsMidSentence ? line.trimmed + "," : line
  }

  private func noteLanguage(of keeper: ModelKeeper) {
    let (model, language) = (keeper.choice, keeper.language)
    knownLanguages.withLock { $0[model] = language }
  }

  /// The keeper of the model for this language and region, or else of the first model for the language.
  private func keeper(of language: String, in voice: Voice) -> ModelKeeper? {
    let wanted = LanguageTag(language)
    let all = voice.models.map(keeper(for:))
    all.forEach(noteLanguage)
    let able = all.filter { $0.language?.base == wanted.base }
    guard let chosen = able.first(where: { $0.language == wanted }) ?? able.first else { return nil }
    let others = keepers.filter { $0 !== chosen }
    for stale in others.filter(\.isRunning).dropFirst(Self.mostRunning - 1) { stale.stop() }
    keepers = [chosen] + others
    return chosen
  }

  private func keeper(for model: Voice.Model) -> ModelKeeper {
    if let known = keepers.first(where: { $0.choice == model }) { return known }
    let keeper = ModelKeeper(model, environment: environment, notify: notify)
    keepers.append(keeper)
    return keeper
  }
}
