import SpokenText
import Testing
import Verbalizer

struct ClauseTests {
  private let limit = ClauseLimit(bytes: 300, bytesPerDigit: 12)

  @Test func clausesAreShortAndLoseNothing() throws {
    let verbalizer = try options().composer.verbalizer
    let words = verbalizer.words(
      for: RichText(String(repeating: "and then there came some more of them 987 ", count: 200)), language: "en")
    let texts = Clauses(words, by: verbalizer, limit: limit).map(\.text)
    #expect(texts.joined() == words.shown)
    #expect(texts.allSatisfy { $0.utf8.count <= 300 })
  }

  @Test(arguments: [
    (
      "Water the seedlings in the cold frame before the sun is on them",
      ["Water the seedlings ", "in the cold frame before the sun is on them"]
    ),
    ("Sow thinly, and cover the whole row", ["Sow thinly,", " and cover the whole row"]),
    ("Move the heavy planters indoors", ["Move the heavy planters indoors"]),
    ("Please ask Dr. Birch at the front gate today", ["Please ask Dr. Birch ", "at the front gate today"]),
    ("Gewächshausbelüftungsautomatiksteuerung", ["Gewächshausbelüftungsautomatiksteuerung"]),
  ])
  func aShortOpeningEndsBetweenPhrases(text: String, expected: [String]) throws {
    let verbalizer = try options().composer.verbalizer
    let limit = ClauseLimit(bytes: 140, bytesPerDigit: 12, openingBytes: 28)
    #expect(
      Clauses(verbalizer.words(for: RichText(text), language: "en"), by: verbalizer, limit: limit).map(\.text)
        == expected)
  }

  @Test func aNumberThatIsLeftToTheEngineIsNotCut() throws {
    let verbalizer = try options().composer.verbalizer
    let limit = ClauseLimit(bytes: 140, bytesPerDigit: 12, openingBytes: 28)
    for number in ["8,75", "4321,09", "16:45"] {
      let words = verbalizer.words(for: RichText("Nu är det \(number) som gäller för plantorna"), language: "sv")
      #expect(Clauses(words, by: verbalizer, limit: limit).contains { $0.text.contains(number) })
    }
  }

  @Test func theEngineIsShownWhereASentenceStartsWithANumber() throws {
    let verbalizer = try options().composer.verbalizer
    let words = verbalizer.words(for: "You have 30. 4 are new.", language: "en")
    #expect(words.shown == "You have thirty. four are new.")
    #expect(Clauses(words, by: verbalizer, limit: limit).map(\.text) == ["You have thirty. Four are new."])
  }

  @Test func theDutchNumberOneIsNotSaidAsTheArticle() throws {
    let verbalizer = try options().composer.verbalizer
    let words = verbalizer.words(for: "een kans op 1,5", language: "nl")
    #expect(Clauses(words, by: verbalizer, limit: limit).map(\.text) == ["een kans op één komma vijf"])
  }

  @Test(arguments: [
    ("nl", "583.211 duizendpoten", "vijf honderd drieëntachtig duizend twee honderd elf duizendpoten"),
    ("de", "das 200. Jahrhundert", "das zwei hundertste Jahrhundert"),
    ("it", "3460", "tre mila quattro cento sessanta"),
  ])
  func aNumberOfOneLongWordIsPartedForTheEngine(language: String, text: String, said: String) throws {
    let verbalizer = try options().composer.verbalizer
    let words = verbalizer.words(for: RichText(text), language: language)
    #expect(Clauses(words, by: verbalizer, limit: limit).map(\.text) == [said])
  }

  @Test func mixedTextSwitchesVoiceAndTheLexiconChangesOnlyTheSound() throws {
    let verbalizer = try options().composer.verbalizer
    let words = verbalizer.words(for: "打开Save，重新试", language: "zh")
    #expect(words.shown == "打开Save，重新试")
    let clauses = Clauses(words, by: verbalizer, limit: limit)
    #expect(clauses.map { "\($0.language) \($0.text)" } == ["zh 打开", "en Save，", "zh 虫新试"])
  }
}

extension Clause {
  var text: String { unwrappedPieces.map { if case .text(let text) = $0 { text } else { "" } }.joined() }
}
