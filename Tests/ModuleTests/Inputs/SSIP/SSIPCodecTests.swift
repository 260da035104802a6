import Support
import TestSupport
import Testing
import Voicing

@testable import SSIP
@testable import Scheduler
@testable import ScreenReader
@testable import SpokenText

/// A codec with two clients, 1 and 2.
struct SSIPClients {
  private(set) var codec: SSIPCodec
  private(set) var said: [DirectSpeech] = []

  init() throws {
    let engine = [
      ("German", "de", "gmw/de"), ("English (Scotland)", "en-gb-scotland", "gmw/en-GB-scotland"),
      ("klatt", "variant", "!v/klatt"),
    ]
    codec = SSIPCodec(
      voices: VoiceList(try options(), languages: ["de", "en-GB", "en-US"], ofEngine: engine.map(EngineVoice.init)))
    for client in [1, 2] { codec.add(client) }
  }

  /// Gives each answer as its data and its code.
  @discardableResult
  mutating func send(_ commands: String..., from client: Int = 1) -> [String] {
    send(bytes: Array(commands.map { $0 + "\r\n" }.joined().utf8), from: client)
  }

  mutating func send(bytes: [UInt8], from client: Int = 1) -> [String] {
    let lines = bytes.split(separator: .lineFeed, omittingEmptySubsequences: false).dropLast()
    return lines.compactMap { codec.take(Array($0), from: client) }.map { step in
      let answer = answer(to: step)
      return (answer.data + ["\(answer.code)"]).joined(separator: " ")
    }
  }

  /// The engine's words for the last message.
  func spoken() throws -> String? {
    let instruction = Announcer(options: try options()).instruction(for: .speak(try #require(said.last)))
    return if case .sayDirectly(let speech) = instruction { speech.playback.utterance?.spoken } else { nil }
  }

  private mutating func answer(to step: SSIPCodec.Outcome) -> Answer {
    switch step {
    case .answer(let answer), .control(_, let answer), .hangUp(let answer): return answer
    case .say(let message):
      do {
        let read = try message.read().get()
        if case .direct(.speak(let speech)) = read.event { said.append(speech) }
        return read.answer
      } catch {
        return error
      }
    }
  }
}

struct SSIPCodecTests {
  private var clients: SSIPClients

  init() throws { clients = try SSIPClients() }

  @Test(arguments: [
    (#"SET SELF CLIENT_NAME "me:sower:main""#, "208"), ("history get client_id", "1 245"),
    ("set Self notification index_marks ON", "220"), ("SET self PRIORITY Progress", "202"),
    ("SET self LANGUAGE zz", "201"), ("SET self SYNTHESIS_VOICE Someone Else (far away)", "209"),
    ("SET self OUTPUT_MODULE other", "216"), ("SET  self  PITCH_RANGE  -100", "263"), ("SET all VOICE female2", "209"),
    ("LIST output_modules", "utter 250"), ("GET VOLUME", "100 251"), ("STOP 99", "210"), ("QUIT", "231"),
    ("", "500"), ("SOW", "500"), ("SET self", "510"), ("SET self VOLUME loud", "511"), ("SET self VOLUME -101", "414"),
    ("SET self PITCH 101", "411"), ("SET self SPELLING maybe", "513"), ("SET all PRIORITY text", "514"),
    ("SET 7 RATE 1", "402"), ("PAUSE 7", "402"), ("CANCEL someone", "514"), ("HISTORY SAY 1", "380"), ("KEY", "510"),
    ("BLOCK END", "331"),
  ])
  mutating func eachCommandGetsOneAnswerAndTheNextIsServed(command: String, answer: String) {
    #expect(clients.send(command, "GET RATE") == [answer, "0 251"])
  }

  @Test mutating func aSettingIsItsClientsOwnUnlessItNamesOthers() {
    clients.send("SET self RATE 30", "SET 2 PITCH 5", "SET all LANGUAGE de_CH.UTF-8")
    #expect(clients.send("GET RATE", "GET PITCH", "GET LANGUAGE") == ["30 251", "0 251", "de-CH 251"])
    #expect(clients.send("GET RATE", "GET PITCH", "GET LANGUAGE", from: 2) == ["0 251", "5 251", "de-CH 251"])
    #expect(clients.send("SET self LANGUAGE C", "GET LANGUAGE") == ["201", "en-US 251"])
  }

  @Test(arguments: [
    ("peas\r\nbeans", "peas\nbeans"), ("..5 kg\r\n..", ".5 kg\n."), ("a\n.\nb\n..c", "a\n.\nb\n..c"),
    ("a\n.\r\nQUIT", "a\n.\nQUIT"), ("", ""),
  ])
  mutating func aMessageEndsOnlyAtALoneDotBetweenWholeLineEnds(sent: String, text: String) {
    #expect(clients.send("SPEAK", sent, ".", "GET RATE") == ["230", "1 225", "0 251"])
    #expect(clients.said.map(\.words.text.shown) == [text])
  }

  @Test(arguments: [Limits.textBytes + 1, SSIPCodec.longestMessage + 1])
  mutating func aMessagePastTheLimitIsRefusedAndNoneOfItIsTakenForACommand(size: Int) {
    #expect(
      clients.send("SPEAK", String(repeating: "a", count: size), "QUIT", ".", "GET RATE") == ["230", "420", "0 251"])
    #expect(clients.said.isEmpty)
  }

  @Test mutating func bytesThatAreNotUTF8AreRefused() {
    let bytes = Array("CHAR ".utf8) + [0xE9] + "\r\nSPEAK\r\n".utf8 + [0xFF] + "\r\n.\r\n".utf8
    #expect(clients.send(bytes: bytes) == ["501", "230", "501"])
  }

  @Test mutating func aBlockJoinsItsMessagesAndKeepsItsPriority() {
    let answers = clients.send(
      "BLOCK BEGIN", "BLOCK BEGIN", "CHAR a", "SET self PRIORITY message", "CANCEL self", "CHAR b", "BLOCK END",
      "CHAR c")
    #expect(answers == ["260", "330", "2 225", "332", "332", "3 225", "261", "4 225"])
    #expect(clients.said.map(\.details.block) == [1, 1, nil])
  }

  @Test(arguments: [
    ("CHAR space", "space"), ("CHAR \n", "line feed"), ("key \n", "line feed"), ("CHAR \t", "tab"), ("CHAR ,", "comma"),
    ("CHAR 7", "seven"), ("CHAR É", "É"), ("KEY _", "underscore"),
    ("KEY shift_kp-enter", "shift keypad enter"), ("KEY control_alt_prior", "control alt page up"),
    ("KEY f11", "F eleven"), ("KEY kp--", "keypad dash"), ("KEY double-quote", "quote"), ("KEY num-lock", "num lock"),
    ("SOUND_ICON new_mail", "new mail"),
  ])
  mutating func charactersKeysAndUnknownIconsAreNamed(command: String, words: String) throws {
    #expect(clients.send(command) == ["1 225"])
    #expect(try clients.spoken() == words)
  }

  @Test(arguments: [
    (["SPELLING on"], "Up 2", "U p space two"), (["SPELLING on", "CAP_LET_RECOGN spell"], "aB", "a capital B"),
    (["PUNCTUATION all"], "Yes, now", "Yes comma, now"), (["PUNCTUATION most"], "Yes, R&D", "Yes, R and D"),
    (["PUNCTUATION most"], "(Sow) it, now", "left paren Sow right paren it, now"),
    (["CAP_LET_RECOGN spell"], "Sow on May 5", "capital Sow on capital May fifth"),
    (["SYNTHESIS_VOICE German+klatt"], "21", "einundzwanzig"),
    (["LANGUAGE de"], "2,50 €", "zwei Euro fünfzig Cent"), (["SYNTHESIS_VOICE calm (fr)"], "21", "vingt-et-un"),
    ([], "<b>Sow</b>", "less than b greater than Sow less than slash b greater than"),
  ])
  mutating func settingsShapeTheWords(settings: [String], text: String, words: String) throws {
    for setting in settings { clients.send("SET self \(setting)") }
    clients.send("SPEAK", text, ".")
    #expect(try clients.spoken() == words)
  }

  @Test mutating func keysAreNamedInTheClientsLanguage() throws {
    clients.send("SET self LANGUAGE de", "KEY shift_kp-enter")
    #expect(try clients.spoken() == "Umschalt Nummernblock Eingabe")
    clients.send("KEY hyper")
    #expect(try clients.spoken() == "hyper")
  }

  @Test mutating func aVoiceThatSpeechDispatcherListedIsStillThatVoice() throws {
    clients.send("SET self SYNTHESIS_VOICE English (Scotland)+klatt", "SET self LANGUAGE en-GB", "CHAR a")
    let voice = try #require(clients.said.last).delivery.voice(among: try options())
    #expect(
      [voice.engineVoices["en-GB"], voice.engineVoices["en"], voice.variant] == [nil, "gmw/en-GB-scotland", "klatt"])
    #expect(clients.send("LIST SYNTHESIS_VOICES de") == ["default (de)\tde\tnone German\tde\tnone 249"])
  }

  @Test mutating func aCapitalOrAnIconCanBeATone() {
    clients.send("SET self CAP_LET_RECOGN icon", "CHAR Q", "CHAR q", "SOUND_ICON dialog-error")
    #expect(clients.said.map(\.tone) == [.click, nil, .error])
  }

  @Test(arguments: [(-100, [80, 0, 0]), (0, [175, 50, 50]), (100, [450, 99, 100])])
  mutating func theScaleRunsFromTheLeastThroughTheVoicesOwnToTheMost(level: Int, expected: [Int]) throws {
    clients.send("SET self RATE \(level)", "SET self PITCH \(level)", "SET self VOLUME \(level)", "CHAR a")
    let voice = try #require(clients.said.last).delivery.voice(among: try options())
    #expect([voice.rate, voice.pitch, voice.volume] == expected)
  }

  @Test mutating func theListenersVoiceIsListedFirstInEachLanguage() {
    let english = clients.send("LIST SYNTHESIS_VOICES en")[0]
    #expect(english.hasPrefix("default (en-US)\ten-US\tnone default (en-GB)\ten-GB\tnone calm (en)\ten\tnone"))
  }

  @Test(arguments: 0..<20)
  mutating func afterAnyLinesAClientCanEndItsMessageAndGoOn(seed: Int) {
    var random = SeededRandom(seed: seed)
    let pieces = [
      "SPEAK", "SET ", "self ", "SSML_MODE on", "BLOCK BEGIN", "KEY ", "kp-", "\r\n", "\r\n", "\n", ".", "<", "&#", "_",
      "é",
    ]
    _ = clients.send(bytes: Array(((0..<60).map { _ in random.pick(pieces) }.joined() + "\r\n").utf8))
    #expect(clients.send(".", "HISTORY GET CLIENT_ID").last == "1 245")
  }
}
