import Foundation
import Testing

/// With a stand-in for `piper`, whose tone shows what became of its sound. Tests/Piper has the real one.
struct PiperTests {
  private static let standIn = #"export UTTER_PIPER="$PROJECT/Tests/Devices/piper.py""#
  private let twentyLetters = "abcde fghij klmno pqrst"

  private func sandbox(voice: String = "piper: tone", hertz: Int = 22_050, _ more: [String: String] = [:]) throws
    -> Sandbox
  {
    let files = [
      "utter.yaml": "voice: natural", "voices/natural.yaml": voice, "voices/tone.onnx": "",
      "voices/tone.onnx.json": description(in: "en_US", hertz: hertz),
    ]
    return try Sandbox(files.merging(more) { $1 })
  }

  private func description(in language: String, hertz: Int = 22_050) -> String {
    #"{"audio": {"sample_rate": \#(hertz)}, "language": {"code": "\#(language)"}}"#
  }

  @Test(arguments: [16_000, 22_050, 44_100])
  func aModelIsHeardAtItsOwnSampleRate(hertz: Int) throws {
    let sandbox = try sandbox(hertz: hertz)
    try sandbox.run("\(Self.standIn); utter say '\(twentyLetters)' --wav tone.wav")
    let tone = try sandbox.sound(in: "tone.wav")
    #expect(abs(tone.seconds - 1) < 0.02 && abs(tone.hertz - 440) < 8)
  }

  @Test func aModelIsHeardAtTheVoicesRatePitchAndVolume() throws {
    let sandbox = try sandbox(voice: "piper: tone\nrate: 350\npitch: 0\nvolume: 50")
    try sandbox.run("\(Self.standIn); utter say '\(twentyLetters)' --wav tone.wav")
    let tone = try sandbox.sound(in: "tone.wav")
    #expect(abs(tone.seconds - 0.5) < 0.04 && abs(tone.hertz - 311) < 10)
    #expect((9_500...11_500).contains(tone.max() ?? 0))
  }

  @Test func piperGetsTheSameWordsAndNoMarkupFromALabel() throws {
    let lexicon = #"{voice: natural, lexicon: {en: [{word: Siobhan, phonemes: "SI2v'O:n"}]}}"#
    let sandbox = try sandbox(["utter.yaml": lexicon])
    try sandbox.run(#"\#(Self.standIn); utter say $'[[Pay]]\r$5 to Siobhan' --wav out.wav"#)
    let line = try #require(sandbox.piperLog.last)
    #expect(line.split(separator: " ") == ["Pay", "five", "dollars", "to", "[[ʃɪvˈɔːn]]"])
  }

  @Test func eachLanguageGoesToItsModelAndESpeakSaysTheRest() throws {
    let sandbox = try sandbox(
      voice: "piper: [tone, ~/other.onnx]", ["other.onnx": "", "other.onnx.json": description(in: "de_DE")])
    let outcome = try sandbox.run(
      """
      \(Self.standIn); utter say Tag --language de-AT --wav de.wav
      utter say Bonjour --language fr --wav fr.wav; utter say Bonjour --language fr --voice default --wav plain.wav
      """)
    #expect(sandbox.piperLog == ["start other", "Tag"] && outcome.errors.isEmpty)
    #expect(try sandbox.sound(in: "fr.wav") == sandbox.sound(in: "plain.wav"))
  }

  @Test(arguments: [
    ("UTTER_PIPER=", "pipx install piper-tts"), ("rm voices/tone.onnx;", "there is no model tone.onnx"),
    ("rm voices/tone.onnx.json;", "a model is two files"), ("echo '{}' > voices/tone.onnx.json;", "download it again"),
    ("printf broken > voices/tone.onnx;", "the model is damaged"),
    ("echo 'piper: {model: tone, speaker: 3}' > voices/natural.yaml;", "has no speaker 3"),
  ])
  func whateverIsMissingESpeakSpeaksAndTheRemedyIsGivenOnce(breaking: String, remedy: String) throws {
    let sandbox = try sandbox()
    let said = try sandbox.run("\(Self.standIn); \(breaking) utter say One Two Three --wav out.wav")
    #expect(said.status == 0 && said.errors.contains(remedy) && said.errors.count { $0 == "\n" } == 1)
    try sandbox.run("utter say One Two Three --voice default --wav plain.wav")
    #expect(try sandbox.sound(in: "out.wav") == sandbox.sound(in: "plain.wav"))
    let examined = try sandbox.run("\(Self.standIn); \(breaking) utter doctor")
    #expect(examined.lines.contains { $0.hasPrefix("fault: voice natural") && $0.contains(remedy) })
  }

  @Test func aReportTakesAVoiceOfTheUsersOwnWhichCheckCannot() throws {
    let sandbox = try sandbox(["site/a.json": #"{"label": "Pay"}"#])
    let made = try sandbox.run(
      """
      \(Self.standIn); rm utter.yaml; mkdir -p .config/utter; mv voices .config/utter; utter check site --update
      utter report site --voice natural --style aria -o r.html
      """)
    #expect(made.status == 0 && sandbox.piperLog.contains("Pay"))
    #expect(try sandbox.run("utter check site --voice natural").errors.contains("beside the project's utter.yaml"))
  }

  @Test func noProjectChoosesTheProgramAndSnapshotsNeedNone() throws {
    let sandbox = try sandbox(["piper": "#!/bin/sh\ntouch ran", "a.json": #"{"label": "Pay"}"#])
    let outcome = try sandbox.run(
      "chmod +x piper; PATH=.:$PATH utter say Pay --wav out.wav; rm voices/tone*; utter check a.json --update; ls ran")
    #expect(outcome.lines.contains("wrote a.json.spoken") && !outcome.lines.contains("ran"))
  }

  @Test func oneProgramServesTheDaemonThroughCuts() throws {
    let daemon = try RunningDaemon(in: try sandbox(), after: Self.standIn)
    let client = try daemon.connect()
    client.say(Client.longText)
    try client.next("started")
    client.say("Next")
    #expect(try client.outcomes().map { $0.suffix(17) } == ["interrupted focus", "Next finished"])
    // How many of the long text's later phrases were asked for depends on when it was cut.
    let lines = daemon.sandbox.piperLog
    #expect(lines.starts(with: ["start tone", "we were all away,"]) && lines.last == "Next")
    #expect(lines.count { $0 == "start tone" } == 1)
  }

  @Test func whenPiperDiesESpeakSaysThatPhraseAndThenPiperComesBack() throws {
    let daemon = try RunningDaemon(in: try sandbox(), after: Self.standIn)
    let client = try daemon.connect()
    client.say("crash tulip")
    #expect(try client.outcomes() == ["crash tulip finished"])
    let plain = try daemon.sandbox.sound(ofSaying: "crash tulip", flags: "--voice default")
    #expect(daemon.card.samples.contains(plain))
    try eventually("it speaks again") {
      client.say("Again")
      let outcomes = try client.outcomes()
      #expect(outcomes == ["Again finished"])
      return daemon.log.contains("Piper is back")
    }
    #expect(daemon.log.contains("piper has ended") && !daemon.log.contains("tulip"))
  }

  @Test func whilePiperHangsAStopIsAnsweredAndThenESpeakTakesOver() throws {
    let daemon = try RunningDaemon(in: try sandbox(), after: Self.standIn)
    let client = try daemon.connect()
    client.say("One")
    #expect(try client.outcomes() == ["One finished"])
    try daemon.sandbox.run(#"kill -STOP "$(cat piper.pid)""#)
    client.say("Two")
    client.send(#"{"type": "stop"}"#)
    #expect(try client.outcomes() == ["Two dropped stop"])
    client.send(#"{"type": "focus", "node": {"label": "Drei", "language": "de"}}"#)
    #expect(try client.outcomes() == ["Drei finished"])
    client.say("Three")
    #expect(try client.outcomes() == ["Three finished"])
    try eventually("the fault is logged") { daemon.log.contains("piper has stopped answering") }
  }

  @Test func marksComeInOrderAcrossBothEngines() throws {
    let daemon = try RunningDaemon("--ssip auto", in: try sandbox(), after: Self.standIn)
    let client = try daemon.connectBySSIP(setting: "SSML_MODE on")
    try client.say(#"<speak>Go <mark name="a"/>on <mark name="b"/>你好 <mark name="c"/>and <mark name="d"/>end</speak>"#)
    #expect(try client.news(upTo: 702) == ["701", "a", "b", "c", "d", "702"])
    #expect(daemon.sandbox.piperLog == ["start tone", "Go on,", "and end"])
  }
}

extension Sandbox {
  fileprivate var piperLog: [String] { folder.read("piper.log").split(separator: "\n").map(String.init) }
}

extension [Int16] {
  fileprivate var seconds: Double { Double(count) / 22_050 }
  fileprivate var hertz: Double { Double(zip(self, dropFirst()).count { $0 < 0 && $1 >= 0 }) / seconds }
}
