import Phrasing
import Scheduler

/// Direct speech gets the listener's words and lexicon, and its own client's delivery.
extension Interpreter {
  func instruction(for request: DirectRequest) -> Instruction {
    switch request {
    case .speak(let direct):
      .sayDirectly(Speech(direct, as: utterance(of: direct), in: direct.delivery.voice(among: options)))
    case .stop(let clients): .stopDirect(clients, dropsWaiting: false)
    case .cancel(let clients): .stopDirect(clients, dropsWaiting: true)
    case .pause(let clients): .holdDirect(clients)
    case .resume(let clients): .releaseDirect(clients)
    }
  }

  private func utterance(of direct: DirectSpeech) -> Utterance? {
    guard !direct.isBlank else { return nil }
    var composer = options.composer
    if let language = direct.delivery.language { composer.verbalizer.defaultLanguage = language }
    if let punctuation = direct.delivery.punctuation { composer.verbalizer.punctuation = punctuation }
    return composer.utterance(direct.words, namingCapitals: direct.delivery.namesCapitals)
  }
}
