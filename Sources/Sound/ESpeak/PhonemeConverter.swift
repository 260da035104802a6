import POSIX

/// Rewrites eSpeak NG's notation of phonemes, which a lexicon uses, in the International Phonetic Alphabet.
package struct PhonemeConverter: Sendable {
  let worker: Descriptor
  /// Each request differs from this in its text alone.
  let model: EngineRequest
  let patience: Duration

  /// Waits for the engine, and gives `nil` if that fails.
  package func ipa(for phonemes: String) -> String? {
    var request = model
    request.text = "[[\(phonemes)]]"
    guard worker.sendAll(request.bytes) else { return nil }
    var ipa = ""
    while worker.waitUntilReadable(for: patience), let reply = worker.receive().withUnsafeBytes(EngineReply.init) {
      if case .text(let text) = reply { ipa += text }
      if reply == .endOfPhrase { return ipa }
    }
    return nil
  }
}
