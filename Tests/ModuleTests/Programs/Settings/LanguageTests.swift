import ESpeak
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

  @Test func rulesThatLeadInARingLeaveTheDigits() throws {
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

  private func verbalizer(in folder: Folder) throws -> Verbalizer {
    try folder.projectSettings().makeReaderOptions().composer.verbalizer
  }
}
