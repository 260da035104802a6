import CEspeak
import LibC
import Synthesis
import Verbalizer
import Voicing

/// Says one utterance, phrase by phrase, and exits when its socket closes.
enum EngineWorker {
  private static let fallbackVoice = "en-us"
  /// Quieter than this is the silence before a word. The softest consonant is far louder.
  private static let noiseFloor: UInt16 = 32
  /// Trimming can leave the first chunk with a few samples, and the card would run dry before the second.
  private static let shortestOpening = 800
  /// Far more than any phrase takes. This limit ends a worker that spins after utter has stopped listening to it.
  private static let secondsOfWork = 5

  // The engine's callback can capture nothing, and the process has one thread.
  nonisolated(unsafe) private static var socket: Int32 = -1
  /// The first samples, while they are held back. It is `nil` once they have been sent.
  nonisolated(unsafe) private static var opening: Samples? = []
  nonisolated(unsafe) private static var reportsWords = false
  /// For a voice with a rate of its own, as MBROLA's have.
  nonisolated(unsafe) private static var resampler: Resampler?

  /// Loads the voice that is expected while there is still time.
  static func run(_ espeak: utter_espeak, on socket: Int32, expecting expected: String) -> Never {
    self.socket = socket
    espeak.espeak_SetSynthCallback { samples, count, events in
      if EngineWorker.reportsWords, let events { EngineWorker.reportWords(among: events) }
      let made = Samples(UnsafeBufferPointer(start: samples, count: samples == nil ? 0 : Int(count)))
      EngineWorker.deliver(EngineWorker.resampler?.convert(made) ?? made)
      return 0
    }
    var (voice, isKnown) = (expected, select(expected, by: espeak))
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: EngineRequest.largest, alignment: 1)
    warmUp(in: buffer, by: espeak)
    while true {
      let count = recv(socket, buffer.baseAddress, buffer.count, 0)
      guard count > 0, let request = EngineRequest(bytes: UnsafeRawBufferPointer(rebasing: buffer[..<count])) else {
        _exit(0)
      }
      limitWork()
      if request.voice != voice { (voice, isKnown) = (request.voice, select(request.voice, by: espeak)) }
      if !isKnown { reply(.unknownVoice) }
      request.header.product == .sound
        ? speak(request.text, as: request.header, by: espeak) : transcribe(request, by: espeak)
      sendOpening(ifAtLeast: 1)
      reply(.endOfPhrase)
    }
  }

  private static func limitWork() {
    var limit = itimerval(it_interval: timeval(), it_value: timeval(tv_sec: secondsOfWork, tv_usec: 0))
    setitimer(__itimer_which_t(ITIMER_PROF.rawValue), &limit, nil)
  }

  /// A fork shares its pages until it touches them, and each first touch is a fault. A library's function is also looked
  /// up at its first call. Speaking an empty phrase pays for both in advance. Every worker does just the same,
  /// so the samples stay repeatable.
  private static func warmUp(in buffer: UnsafeMutableRawBufferPointer, by espeak: utter_espeak) {
    let phrase = Phrase(Clause(emptyIn: fallbackVoice), in: Voice(name: "rehearsal"))
    let bytes = EngineRequest(phrase, wanting: .sound).bytes
    buffer.copyBytes(from: bytes)
    guard let request = EngineRequest(bytes: UnsafeRawBufferPointer(rebasing: buffer[..<bytes.count])) else { return }
    limitWork()
    speak(request.text, as: request.header, by: espeak)
  }

  /// By name, or else by language. An engine with no voice at all would crash.
  private static func select(_ voice: String, by espeak: utter_espeak) -> Bool {
    if espeak.espeak_SetVoiceByName(voice) == EE_OK { return true }
    let language = String(voice.prefix { $0 != "+" })
    let variant = voice.dropFirst(language.count)
    let identifier: String? = language.lowercased().withCString { language in
      var wanted = espeak_VOICE()
      wanted.languages = language
      guard espeak.espeak_SetVoiceByProperties(&wanted) == EE_OK else { return nil }
      return espeak.espeak_GetCurrentVoice()?.pointee.identifier.map { String(cString: $0) }
    }
    return espeak.espeak_SetVoiceByName((identifier ?? fallbackVoice) + variant) == EE_OK && identifier != nil
  }

  private static func speak(_ text: String, as header: EngineRequest.Header, by espeak: utter_espeak) {
    reportsWords = header.reportsWords
    _ = espeak.espeak_SetParameter(espeakRATE, header.rate, 0)
    _ = espeak.espeak_SetParameter(espeakPITCH, header.pitch, 0)
    _ = espeak.espeak_SetParameter(espeakRANGE, header.range, 0)
    _ = espeak.espeak_SetParameter(espeakVOLUME, header.volume, 0)
    let punctuation = header.namesPunctuation ? espeakPUNCT_ALL : espeakPUNCT_NONE
    _ = espeak.espeak_SetParameter(espeakPUNCTUATION, Int32(punctuation.rawValue), 0)
    let flags = espeakCHARS_UTF8 | (header.hasPhonemes ? espeakPHONEMES : 0) | (header.endsInPause ? espeakENDPAUSE : 0)
    resampler = Resampler(from: SampleRate(hertz: Int(espeak.espeak_ng_GetSampleRate())), to: .standard)
    _ = espeak.espeak_Synth(text, text.utf8.count + 1, 0, POS_CHARACTER, 0, UInt32(flags), nil, nil)
    if let resampler { deliver(resampler.drain()) }
  }

  private static func transcribe(_ request: EngineRequest, by espeak: utter_espeak) {
    // Transcription takes its flags from the last synthesis.
    speak("", as: request.header, by: espeak)
    let notation = request.header.product == .ipa ? espeakPHONEMES_IPA : 0
    request.text.withCString { start in
      var cursor: UnsafeRawPointer? = UnsafeRawPointer(start)
      while cursor != nil, let phonemes = espeak.espeak_TextToPhonemes(&cursor, espeakCHARS_UTF8, notation) {
        reply(.text, UnsafeRawBufferPointer(start: phonemes, count: strlen(phonemes)))
      }
    }
  }

  /// The engine counts from 1, and gives some words of no length that are not there.
  private static func reportWords(among first: UnsafeMutablePointer<espeak_EVENT>) {
    let events = sequence(first: first) { $0 + 1 }.lazy.map(\.pointee).prefix { $0.type != espeakEVENT_LIST_TERMINATED }
    for event in events where event.type == espeakEVENT_WORD && event.length > 0 {
      withUnsafeBytes(of: Int(event.text_position) - 1) { reply(.word, $0) }
    }
  }

  private static func deliver(_ samples: Samples) {
    guard let isBlank = opening?.isEmpty else { return samples.withUnsafeBufferPointer(send) }
    opening? += samples.drop { isBlank && $0.magnitude <= noiseFloor }
    sendOpening(ifAtLeast: shortestOpening)
  }

  private static func sendOpening(ifAtLeast count: Int) {
    guard let samples = opening, samples.count >= count else { return }
    opening = nil
    samples.withUnsafeBufferPointer(send)
  }

  private static func send(_ samples: UnsafeBufferPointer<Int16>) {
    var rest = samples[...]
    while !rest.isEmpty {
      reply(.samples, UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: rest.prefix(EngineReply.mostSamples))))
      rest = rest.dropFirst(EngineReply.mostSamples)
    }
  }

  private static func reply(
    _ kind: EngineReply.Kind, _ body: UnsafeRawBufferPointer = UnsafeRawBufferPointer(start: nil, count: 0)
  ) {
    let message = withUnsafeBytes(of: kind.rawValue, Array.init) + body
    if Glibc.send(socket, message, message.count, Int32(MSG_NOSIGNAL)) < 0 { _exit(0) }
  }
}
