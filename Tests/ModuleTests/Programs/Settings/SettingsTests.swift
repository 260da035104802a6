import Documents
import Phrasing
import Regression
import Settings
import SpokenText
import Support
import Synchronization
import TestSupport
import Testing
import Verbalizer
import Wire

struct SettingsTests {
  @Test func aFlagBeatsTheEnvironmentWhichBeatsTheProjectAndThenTheHome() throws {
    let folder = try Folder([
      "home/utter/utter.yaml": "rate: 100\nvolume: 10\ndevice: home\npolicy: patient",
      "app/utter.yaml": "rate: 200\nvolume: 20\ndevice: app",
    ])
    var configuration = Configuration(environment: [
      "XDG_CONFIG_HOME": folder["home"], "UTTER_RATE": "300", "UTTER_VOLUME": "30",
    ])
    configuration.flags = [(.rate, "400", "--rate")]
    let settings = try configuration.settings(for: folder["app/screens/deep"])
    #expect("\(settings.voice.rate) \(settings.voice.volume) \(settings.device)" == "400 30 app")
    #expect(settings.makeReaderOptions().policy == .patient)
  }

  @Test(arguments: [
    ("hints: true\nvoise: calm", #"utter.yaml:2: unknown key "voise"; did you mean "voice"?"#),
    ("\nvoice: clam", #"utter.yaml:2: unknown voice "clam"; did you mean "calm"?"#),
    ("rate: 9000", #"utter.yaml:1: "rate" is not valid; write a whole number from 80 to 900"#),
  ])
  func aMistakeNamesTheFileTheLineAndTheRemedy(yaml: String, message: String) throws {
    let folder = try Folder(["utter.yaml": yaml])
    #expect(fault { try folder.projectSettings() } == folder[message])
  }

  @Test func theUsersLexiconOverrulesEvenSayAs() throws {
    let folder = try Folder(["utter.yaml": "lexicon: {en: [{word: SQL, say: sequel}, {word: Niamh, phonemes: 'ni:v'}]}"]
    )
    let verbalizer = try folder.projectSettings().makeReaderOptions().composer.verbalizer
    #expect(verbalizer.words(for: RichText("sql").defaulting(sayAs: .characters), language: "en-US").shown == "sequel")
    #expect(verbalizer.words(for: "SQLite or SQL 2", language: "en-US").shown == "SQ Lite or sequel two")
    #expect(
      Array(
        Clauses(
          verbalizer.words(for: "Hi Niamh", language: "en"), by: verbalizer,
          limit: ClauseLimit(bytes: 300, bytesPerDigit: 12))
      ).first?.unwrappedPieces == [
        .text("Hi "), .phonemes("ni:v"),
      ])
  }

  @Test func aPatternThatBacktracksIsGivenUpAndSaidSoOnce() throws {
    let folder = try Folder([
      "utter.yaml": "lexicon:\n  en:\n  - {pattern: '(a+)+[b-z]', say: x}\n  - {pattern: 'No\\.(\\d)', say: 'item $1'}"
    ])
    let warnings = Mutex<[String]>([])
    var configuration = Configuration(environment: [:])
    configuration.warn = { warning in warnings.withLock { $0.append(warning.description) } }
    let settings = try configuration.settings(for: folder.path)
    let run = String(repeating: "a", count: 60)
    for _ in 0..<2 {
      #expect(settings.makeReaderOptions().composer.utterance(RichText("\(run) No.7")).spoken == "\(run) item seven")
    }
    #expect(warnings.withLock { $0.map { $0.hasPrefix(folder["utter.yaml:3: this pattern took too long"]) } } == [true])
    let input = Input.screen(try dump("label: A"))
    let results = [
      try settings.makeTranscriber().snapshot(of: [input]).warnings, try settings.makeAuditor().audit(input).warnings,
    ]
    #expect(results.allSatisfy { $0.reasonForNoVerdict?.message.contains("too long") == true })
  }

  @Test func theBuiltInFileListsEveryOption() throws {
    #expect(try BuiltIn.document("Config/utter.yaml").members?.map(\.key) == Option.names)
  }

  @Test func aVariableThatIsNotReadGetsAWarning() throws {
    let warnings = Mutex<[String]>([])
    var configuration = Configuration(environment: ["UTTER_MASK": "time", "UTTER_VERSION": "9"])
    configuration.warn = { warning in warnings.withLock { $0.append(warning.cause) } }
    _ = try configuration.settings(for: try Folder().path)
    #expect(warnings.withLock { $0 } == ["UTTER_MASK is not read"])
  }
}
