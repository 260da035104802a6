import Documents
import Support
import TestSupport
import Testing
import TreeFormats

@testable import Catalogues

struct CatalogueTests {
  /// Each string as "language key[variant]: text".
  private func strings(in path: String, language: String? = nil) throws -> [String] {
    let options = try settings(language.map { [.language: $0] } ?? [:]).dumpOptions
    return try Dump(file: path, options: options).screen.stops.map(\.node).map { node in
      let variant = node.origin.entry?.variant.map { "[\($0)]" } ?? ""
      return "\(node.language ?? "-") \(node.id ?? "")\(variant): \(node.label?.shown ?? "")"
    }
  }

  private func fixture(_ name: String) -> String { projectPath("Tests/Fixtures/catalogues/\(name)") }

  private func filled(_ text: String) throws -> String? {
    try dump(#""key" = "\#(text)";"#).screen.stops.first?.node.label?.shown
  }

  @Test func aStringCatalogGivesEveryFormInEveryLanguage() throws {
    #expect(
      try strings(in: fixture("Localizable.xcstrings")) == [
        "en %lld seeds[zero]: No seeds", "en %lld seeds[one]: 1 seed", "en %lld seeds[other]: 5 seeds",
        "en Sow **%@** now: Sow Hazel now", "en bed.summary[rows one]: 1 row and 5 pots",
        "en bed.summary[rows other]: 5 rows and 5 pots", "en bed.summary[pots one]: 5 rows and 1 pot",
        "en water[mac]: Water with the mouse", "en water[other]: Water",
        "cs %lld seeds[one]: 1 semeno", "cs %lld seeds[few]: 2 semena", "cs %lld seeds[many]: 1,5 semene",
        "cs %lld seeds[other]: 5 semen",
      ])
  }

  @Test func onlyAFlagChoosesAmongItsLanguages() throws {
    let path = fixture("Localizable.xcstrings")
    #expect(try strings(in: path, language: "cs-CZ").count == 4)
    #expect(fault { _ = try strings(in: path, language: "fi") }.hasSuffix(#"no strings in "fi"; it has en, cs"#))
  }

  @Test func aStringsFileIsInItsFoldersLanguage() throws {
    #expect(
      try strings(in: fixture("de.lproj/Localizable.strings")) == [
        #"de bed.title: Beet "Hazel""#, "de rain: 5,50 Liter Regen, 100% frisch", "de leaf: Grün 🌱", "de Done: Done",
      ])
  }

  @Test func androidsStringsAreAsTheAppShowsThem() throws {
    #expect(
      try strings(in: fixture("res/values/strings.xml")) == [
        "- name: Plot", "- title: Plot", "- due: It's time for kale…", "- help: See the guide & <none>",
        "- beds[one]: 1 bed in Robin", "- beds[other]: 5 beds in Robin", "- soils[0]: Clay", "- soils[1]: Loam",
      ])
    #expect(try strings(in: fixture("res/values-pt-rBR/strings.xml")).last == "pt-BR beds[other]: 5 canteiros")
  }

  @Test func gettextsOwnRuleChoosesAndAFuzzyEntryIsInItsSourceText() throws {
    #expect(
      try strings(in: fixture("garden.po")) == [
        "ru %(count)s bed[0]: 1 грядка", "ru %(count)s bed[1]: 2 грядки", "ru %(count)s bed[2]: 5 грядок",
        "ru verb|Water: Полить", "- Weed {name}: Weed Hazel", "ru Sow: Сеять",
      ])
  }

  @Test func aBundlesChoicesAreEachHeardAndItsMetadataFillsThePlaceholders() throws {
    #expect(
      try strings(in: fixture("app_fr.arb")) == [
        "fr picked[who me]: J'ai cueilli 5 poires", "fr picked[who other]: Hazel a cueilli 5 poires",
        "fr picked[n =0]: Hazel a cueilli rien", "fr picked[n one]: Hazel a cueilli 1 poire",
        "fr sown: Semé le 2025-03-14 près de l'orme, à 50% pour 4,99 €",
      ])
  }

  @Test(arguments: [
    ("%2$@ of %1$lld", "Robin of 5"), ("%d%% of %03u", "5% of 012"), ("100% done, 50%off", "100% done, 50%off"),
    ("%(new_count)s at {time}", "5 at 14:30"),
    ("{b} hits {a}", "Robin hits Hazel"), ("%1$(name)@, %2$(count)lld", "Hazel, 12"), ("%02d:%02d", "05:12"),
    ("{n, selectordinal, one{#st} other{#th}}", "1st"), ("x.org/a%20b%2Fc", "x.org/a%20b%2Fc"),
    ("{{user}} ${year}", "Hazel 2025"),
    ("{0} of {1:.1f}", "Hazel of 12.5"),
    ("%d %B %Y", "14 March 2025"), ("^[%lld pear](inflect: true)", "1 pear"), ("a {b c} { } #", "a {b c} { } #"),
    ("{n, plural, offset:1 other {you and # more}}", "you and 5 more"),
  ])
  func aPlaceholderGetsAValueOfItsKindAndTextStaysText(template: String, text: String) throws {
    #expect(try filled(template) == text)
  }

  @Test(arguments: [
    ("a/values-b+sr+Latn/s.xml", "sr-Latn"), ("a/values-mcc310-iw-land/s.xml", "he"), ("a/values-night/s.xml", nil),
    ("a/values-car/s.xml", nil), ("a/Base.lproj/s.strings", nil), ("a/pt_BR/LC_MESSAGES/app.po", "pt-BR"),
    ("a/intl_zh_Hant.arb", "zh-Hant"), ("a/app.po", nil), ("a/my_app.arb", nil),
  ])
  func aPathTellsTheLanguage(path: String, language: String?) { #expect(CataloguePath(path).language == language) }

  @Test(arguments: [
    ("a.strings", "\"a\" = \"b\";\n\"c\" = \"d\"\n\"e\" = \"f\";", "2: the entry does not end with a semicolon"),
    ("a.strings", "\n/* open", "2: the comment is never closed"),
    ("a.po", "msgid \"a\"\nmsgstr \"b\"\n\nmsgid \"c\"\n", "4: the entry is not well formed"),
    ("a.po", "msgid \"a\"\nmsgstr \"b\n", "2: the string is not in quotes"),
    (
      "a.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n >;\"",
      "2: the header's Plural-Forms is not valid"
    ),
    ("a.arb", "{\n\"a\": \"{n, plural, one{x}\"}", "2: the plural is not well formed"),
    ("a.xcstrings", "{\"strings\": {}}", "1: this is no String Catalog"),
    ("a.xml", "<resources>\n<string name=\"a\">R & D</string></resources>", "2: malformed XML"),
    (
      "a.xml",
      "<!DOCTYPE resources [<!ENTITY e SYSTEM \"e.txt\">]><resources>\n<string name=\"a\">&e;</string></resources>",
      "2: malformed XML"
    ),
  ])
  func aBrokenCatalogueIsRefusedAtItsLine(name: String, text: String, message: String) throws {
    let folder = try Folder([name: text])
    #expect(fault { _ = try strings(in: folder[name]) }.hasPrefix("\(folder[name]):\(message)"))
  }

  @Test func aCatalogueMayBeInTheEncodingThatItDeclares() throws {
    let start = #"msgid ""\#nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\n"\#nmsgid "a"\#nmsgstr "Gr"#
    let text = try (Array(start.utf8) + [0xFC] + "n\"".utf8).decodedText()
    #expect(try Dump(text: text).screen.stops.map(\.node.label) == ["Grün"])
  }

  @Test func anyMixOfMarksIsReadOrRefusedAndPlainTextIsKept() throws {
    let pieces = [
      "%", "{", "}", "#", "@", "$", "1", "d", "'", "n, plural,", " one", "(", ")", "<b", ">", "&", "[", "]", "é",
    ]
    var random = SeededRandom(seed: 31)
    var readCount = 0
    for _ in 0..<2000 {
      let middle = (0..<Int.random(in: 0...12, using: &random)).compactMap { _ in pieces.randomElement(using: &random) }
      guard let text = try? filled("From " + middle.joined() + " . On") else { continue }
      #expect(text.hasPrefix("From") && text.hasSuffix(". On"), "\(middle.joined())")
      readCount += 1
    }
    #expect(readCount > 1000)
  }

  @Test func onlyTheNumberBeforeTheNounIsCounted() throws {
    let items = [("one", "bed"), ("other", "beds")].map { #"<item quantity="\#($0)">%1$d of %2$d \#($1)</item>"# }
    let screen = try dump(#"<resources><plurals name="a">\#(items.joined())</plurals></resources>"#).screen
    #expect(screen.stops.map(\.node.label) == ["5 of 1 bed", "5 of 5 beds"])
  }

  @Test func aStringsDictHasThePlurals() throws {
    #expect(
      try strings(in: fixture("de.lproj/Localizable.stringsdict")) == [
        "de beds[one]: Noch 1 Beet", "de beds[other]: Noch 5 Beete",
      ])
  }

  @Test func aMnemonicsUnderscoreIsNotSaid() throws {
    #expect(try dump("msgid \"_Sow\"\nmsgstr \"S_äen\"").screen.stops.map(\.node.label) == ["Säen"])
  }

  @Test func substitutionsThatDoubleEachOtherAreRefusedEarly() throws {
    let unit = { (number: Int) in #""stringUnit": {"value": "%#@v\#(number)@"}"# }
    let chain = (0..<40).map {
      #""v\#($0)": {"variations": {"plural": {"one": {\#(unit($0 + 1))}, "other": {\#(unit($0 + 1))}}}}"#
    }
    let text =
      #"{"sourceLanguage": "en", "strings": {"k": {"localizations": {"en": {\#(unit(0)), "substitutions": {\#(chain.joined(separator: ","))}}}}}}"#
    #expect(#expect(throws: Diagnostic.self) { try dump(text) }?.cause == "the string has more than 500 forms")
  }
}
