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
    let verbalizer = try folder.projectSettings().makeReaderOptions().composer
      .verbalizer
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

  @Test(arguments: [
    ("terms: {percent: '{amuont} %'}", #"unknown gap "amuont"; did you mean "amount"?"#),
    ("words: {position: '{number} van {totl}'}", #"unknown gap "totl"; did you mean "total"?"#),
    ("aria: {button: '{label} knop'}", #"unknown gap "label"; "button" has no gaps"#),
    ("terms: {minus: 'min {amount'}", #"the braces in "minus" are not each around a name; write a gap as {name}"#),
    ("terms: {minus: min}", #""minus" has no gap, so its number would go unsaid; give it {amount}"#),
    ("decimalMark: comma", #""decimalMark" cannot be this string; write "." or ",""#),
    ("units: {km: a/b/c}", #""units" cannot be this string; write singular/plural, and after that only /f"#),
    ("days: {first: eerste}", #""days" is not valid; write a whole number from 1 to 31"#),
    ("plurals: {one: n is 1}", #""one" cannot be this string; write a rule such as "v = 0 and i % 10 = 2..4""#),
    (
      "numberRules: {cardinal: {2: zwo}}",
      #"there is no rule for 1 in "cardinal"; a set takes the place of a built-in one, so write all of it"#
    ),
    (
      "numberRules: {tens: {0: '{rset cardinal}'}}",
      #"unknown gap "rset cardinal"; write head, rest or whole, and then the name of a set"#
    ),
    (
      "units: {km: {other: kilometer, alone: [other]}}",
      #"a form in "alone" stands for many numbers; list only zero, one or two"#
    ),
    ("regions: {nl-BE: {days: {1: eerste}}}", #"this is no region: "nl-BE"; list them as in AT CH 419"#),
    ("currencySigns: {fl: NLG}", #"unknown currency "NLG"; name it under "currencies""#),
    ("regions: {BE: {words: {button: knop}}}", #""words" cannot differ by region; move it up"#),
    ("{novelty: 1, version: 2}", "this is format version 2, from a later release; upgrade utter"),
  ])
  func aMistakeInALanguageFileIsAnErrorThatNamesIt(yaml: String, message: String) throws {
    let folder = try Folder(["utter.yaml": "", "languages/nl.yaml": "# Dutch\n" + yaml])
    #expect(
      fault { try folder.projectSettings() }
        == folder["languages/nl.yaml:2: " + message])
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

  @Test func oneFileAddsALanguage() throws {
    let folder = try Folder([
      "utter.yaml": "language: sv", "languages/sv.yaml": "words: {button: knapp}\nnumberWords: true",
    ])
    let composer = try folder.projectSettings().makeReaderOptions().composer
    #expect(
      composer.describe(alone: 0, in: try dump(#"{"label": "Rad 12", "traits": "button"}"#).screen).utterance.spoken
        == "Rad tolv, knapp")
    #expect(composer.utterance(RichText("1 234,5")).spoken == "1234,5")
  }

  @Test(arguments: BuiltIn.names(in: "Config/languages").filter { $0 != "und" })
  func everyBuiltInLanguageLoadsAndHasEveryWord(language: String) throws {
    var file = LanguageFile(builtIn: language)
    let missing = Set(ReaderTerm.allCases).subtracting(file.words(in: .voiceover).keys)
    // Read whole, and checked as a user's file is, it must change nothing.
    let before = Dialect.allCases.map(file.words)
    try file.apply(try BuiltIn.document("Config/languages/\(language).yaml"), from: Pattern.Source(language))
    #expect(Dialect.allCases.map(file.words) == before)
    #expect(missing.isSubset(of: [.comma, .fullStop, .sentenceGap]))
  }

  @Test func theBuiltInFileListsEveryOption() throws {
    #expect(try BuiltIn.document("Config/utter.yaml").members?.map(\.key) == Option.names)
  }
}
