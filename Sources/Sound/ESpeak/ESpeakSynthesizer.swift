import LibC
import POSIX
import SpokenText
import Synthesis
import Verbalizer
import Voicing

/// eSpeak NG, in processes of its own. It keeps a worker waiting for each voice in recent use.
package final class ESpeakSynthesizer: Synthesizer {
  private static let mostSpares = 3

  package let sampleRate: SampleRate = .standard
  package let patience: Duration = .seconds(2)

  package private(set) var version: String = ""
  package private(set) var dataFolder: String = ""
  private let executable: String
  private var linesOfVoices: [String] = []
  private var process: SpawnedEngine?
  /// The most recently used last. A voice whose worker has been taken has none until `catchUp`.
  private var spares: [(voice: String, worker: Descriptor?)] = []

  /// `executable` is utter's own binary. `meanwhile` is run while the engine starts, and may `prepare` it.
  package init(executable: String, meanwhile: (ESpeakSynthesizer) -> Void = { _ in }) throws {
    let process = try SpawnedEngine(executable: executable)
    self.process = process
    self.executable = executable
    meanwhile(self)
    (version, dataFolder, linesOfVoices) = try process.waitForGreeting()
  }

  /// All but MBROLA's, which the engine lists whether or not they are installed.
  package var voices: [EngineVoice] {
    linesOfVoices.map { $0.split(separator: "\t").map(String.init) }.filter { $0.count == 3 && !$0[2].hasPrefix("mb/") }
      .map { EngineVoice(name: $0[0].trimmed, language: $0[1], identifier: $0[2]) }
  }

  /// eSpeak NG silently drops the end of a clause of over 800 bytes or 1,000 phonemes.
  package func clauseLimit(for voice: Voice) -> ClauseLimit { ClauseLimit(bytes: 300, bytesPerDigit: 12) }

  package func prepare(_ voice: Voice, for language: String) {
    let name = voice.eSpeakName(for: language)
    if !spares.contains(where: { $0.voice == name }) { noteUse(of: name) }
    catchUp()
  }

  package func begin(_ phrases: PhraseSource) throws -> any SpeechStream { try ESpeakStream(of: phrases, by: self) }

  /// Replaces the workers that were taken. Forking competes for a core, so this waits until sound is under way.
  package func catchUp() {
    for index in spares.indices where spares[index].worker == nil {
      spares[index].worker = try? fork(for: spares[index].voice)
    }
  }

  /// The phonemes of each clause, in the engine's own notation.
  package func phonemes(of phrases: PhraseSource) throws -> [String] {
    let stream = try ESpeakStream(of: phrases, by: self, wanting: .phonemes)
    _ = try finish(stream)
    return stream.phonemes
  }

  /// A converter for the phonemes in one phrase, which may be used on another thread.
  package func phonemeConverter(for phrase: Phrase) throws -> PhonemeConverter {
    let request = EngineRequest(phrase, wanting: .ipa)
    return PhonemeConverter(worker: try takeWorker(for: request.voice), model: request, patience: patience)
  }

  /// Whether the engine has the voice that this one names for a language.
  package func has(_ voice: Voice, for language: String) throws -> Bool {
    let stream = try ESpeakStream(of: PhraseSource([Clause(emptyIn: language)], in: voice), by: self)
    _ = try finish(stream)
    return !stream.lackedVoice
  }

  /// A worker that has never spoken.
  func takeWorker(for voice: String) throws -> Descriptor {
    let spare = spares.first { $0.voice == voice }?.worker
    noteUse(of: voice)
    return try spare ?? fork(for: voice)
  }

  /// Ends every engine process. The next worker comes from a new one.
  func endProcesses() {
    for index in spares.indices { spares[index].worker = nil }
    process = nil
  }

  private func noteUse(of voice: String) {
    spares = (spares.filter { $0.voice != voice } + [(voice, nil)]).suffix(Self.mostSpares)
  }

  private func fork(for voice: String) throws -> Descriptor {
    let (ours, theirs) = try Descriptor.messagePair()
    if process?.forkWorker(on: theirs, for: voice) == true { return ours }
    endProcesses()
    process = try SpawnedEngine(executable: executable)
    guard process?.forkWorker(on: theirs, for: voice) == true else { throw SystemError() }
    return ours
  }
}

extension Voice {
  /// eSpeak NG's voice for a language, with this voice's variant.
  package func eSpeakName(for language: String) -> String {
    let tag = LanguageTag(language)
    let name = engineVoices[tag.text] ?? engineVoices[tag.base] ?? tag.text.lowercased()
    guard let variant, !name.contains("+") else { return name }
    return name + "+" + variant
  }
}
