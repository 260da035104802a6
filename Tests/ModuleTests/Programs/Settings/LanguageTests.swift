import Documents
import ESpeak
import Phrasing
import Settings
import SpokenText
import Support
import Synchronization
import TestSupport
import Testing
import Verbalizer

struct LanguageTests {
  @Test(arguments: [
    ("en-u-nu-latn", "en"), ("EN_gb-u-ca-gregory-nu-latn", "en-GB"), ("zh-yue-HK", "yue-HK"), ("zh-cmn-Hans", "zh"),
    ("zh-Hant", "zh-TW"), ("sr-Latn-RS", "sr-RS"), ("es-419", "es-419"), ("de-1996", "de"), ("fr-x-ca", "fr"),
  ])
  func aTagComesToItsLanguageAndRegion(written: String, expected: String) {
    #expect(LanguageTag.wellFormed(written).map { LanguageTag($0).text } == expected)
  }

  @Test(arguments: [("es-AR", "es-419"), ("nn", "nb"), ("fil", "en-us"), ("zh-yue", "yue"), ("en-u-nu-latn", "en-us")])
  func aTagHasTheNearestVoice(tag: String, expected: String) throws {
    #expect(try options().voice.eSpeakName(for: tag) == expected)
  }

  @Test(arguments: [("fil", 0), ("yue", 0), ("nn", 0), ("und", 0), ("qaa", 0), ("xq", 1), ("deu", 1)])
  func onlyAnUnknownLanguageIsWarnedOf(tag: String, count: Int) throws {
    let warnings = try dump("label: A\nlanguage: \(tag)").warnings.map(\.description)
    #expect(
      warnings
        == Array(repeating: #"line 2: unknown language "\#(tag)"; write its code, as in de, ja or pt-BR"#, count: count)
    )
  }

  @Test(arguments: BuiltIn.names(in: "Config/languages"))
  func everyRegionOfABuiltInLanguageLoads(language: String) throws {
    let lists = try ["cldr/\(language)-regions", "languages/\(language)"].flatMap {
      try BuiltIn.document("Config/\($0).yaml")["regions"]?.members?.map(\.key) ?? []
    }
    for region in Set(lists.flatMap { $0.split(separator: " ") } + ["ZZ"]) {
      #expect(throws: Never.self) { try BuiltInLanguage.vocabulary(for: LanguageTag("\(language)-\(region)")) }
    }
  }

  @Test func aUsersFileOutranksCLDRInEveryRegion() throws {
    let file = """
      currencies: {$: [varo/varos]}
      timeUnits: {min: momento/momentos}
      terms: {decimal: "{whole} y {fraction}"}
      beforeNoun: {uno: un solo}
      regions: {AR: {currencies: {$: [mango/mangos]}}}
      """
    let folder = try Folder(["utter.yaml": "", "languages/es.yaml": file])
    let verbalizer = try verbalizer(in: folder)
    let text = RichText("$5, hace 1 min")
    #expect(verbalizer.words(for: text, language: "es-MX").shown == "cinco varos, hace un solo momento")
    #expect(verbalizer.words(for: text, language: "es-AR").shown == "cinco mangos, hace un solo momento")
    #expect(verbalizer.words(for: RichText("2.5"), language: "es-MX").shown == "dos y cinco")
  }

  @Test(arguments: [
    ("de", "timeUnits: {Std: Stündchen}", "2 Std.", "zwei Stündchen"),
    ("sv", "currencies: {R: [rand]}", "R 5", "5 rand"),
    ("es-MX", "decimalMark: ','", "1,234", "mil doscientos treinta y cuatro"),
    ("ru", "beforeFeminineNoun: {один: одна}", "2 мин", "две минуты"), ("pt", "ordinalSuffixes: [ª]", "1ª", "primeira"),
    ("ru", "plurals: {one: n=1}", "5 ₽", "пять рублей"),
  ])
  func aFileChangesOnlyWhatItMentions(tag: String, file: String, text: String, expected: String) throws {
    let folder = try Folder(["utter.yaml": "", "languages/\(LanguageTag(tag).base).yaml": file])
    let verbalizer = try verbalizer(in: folder)
    #expect(verbalizer.words(for: RichText(text), language: tag).shown == expected)
  }

  @Test func circularNumberRulesLeaveTheDigits() throws {
    let folder = try Folder([
      "utter.yaml": "",
      "languages/sv.yaml": """
      {numberWords: true, numberForms: {plain: a}, numberRules: {a: {0: "{whole a}{whole a}"}}}
      """,
    ])
    let verbalizer = try verbalizer(in: folder)
    #expect(verbalizer.words(for: RichText("42"), language: "sv").shown == "4 2")
  }

  @Test(arguments: [(["保存する", "一", "二", "三"], "設定, button"), (["保存"], "設定，按钮"), (["ほぞん", "這個", "一", "二"], "設定，按钮")])
  func kanjiIsJapaneseOnAScreenWithKana(others: [String], expected: String) throws {
    let tree = try dump(
      "children: [{label: 設定, traits: button}, \(others.map { "{label: \($0)}" }.joined(separator: ", "))]")
    #expect(try descriptions(tree).first?.utterance.text == expected)
  }

  @Test func kanjiThatIsSpokenIsWarnedOfOnce() throws {
    let warnings = Mutex(0)
    var configuration = Configuration(environment: [:])
    configuration.warn = { _ in warnings.withLock { $0 += 1 } }
    let verbalizer = try configuration.settings(projectFile: nil).makeReaderOptions().composer.verbalizer
    let counts = [("设置", "zh"), ("ほぞん", "ja"), ("保存", "ja"), ("設定", "ja")].map { text, language in
      let words = verbalizer.words(for: RichText(text), language: language)
      _ = Array(Clauses(words, by: verbalizer, limit: ClauseLimit(bytes: 99, bytesPerDigit: 1)))
      return warnings.withLock { $0 }
    }
    #expect(counts == [0, 0, 1, 1])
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
    #expect(fault { try folder.projectSettings() } == folder["languages/nl.yaml:2: " + message])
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

  private func verbalizer(in folder: Folder) throws -> Verbalizer {
    try folder.projectSettings().makeReaderOptions().composer.verbalizer
  }
}
