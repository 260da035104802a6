import SpokenText
import Testing

/// For each rule: what it takes, and then what it must leave to others. `label | text` gives a label.
struct RuleTests {
  private func check(
    _ cases: KeyValuePairs<String, String>, in language: String = "en-US", at place: SourceLocation = #_sourceLocation
  ) throws {
    for (written, expected) in cases {
      let parts = written.split(separator: " | ").map(String.init)
      #expect(
        try spoken(parts[parts.count - 1], label: parts.dropLast().first, language: language) == expected,
        sourceLocation: place)
    }
  }

  @Test func codesAreReadByCharacterWhereTheWordsNearbySaySo() throws {
    try check([
      "Login code | 305118": "three zero five, one one eight",
      "Your PIN for Acme is 4821.": "Your PIN for Acme is four eight two one.",
      "9035 is your code": "nine zero three five is your code", "Ticket #K4-77B": "Ticket number K four, seven seven B",
    ])
    try check([
      "Followers | 305118": "three hundred five thousand one hundred eighteen", "Lines of code | 4000": "four thousand",
      "Order total: 1250": "Order total: one thousand two hundred fifty",
      "Code | Valid for 120 seconds": "Valid for one hundred twenty seconds",
    ])
  }

  @Test func someShapesCanOnlyBeCodes() throws {
    try check([
      "#0AF": "hash zero A F", "9f86d08": "nine f eight, six d zero eight",
      "Visa **** 1881": "Visa ending in one eight eight one",
      "+44 20 7946 0011": "plus four four, two zero, seven nine four six, zero zero one one",
      "(303) 555-0188 x7": "three zero three, five five five, zero one eight eight, extension seven",
    ])
    try check(["#1": "number one", "500-1500": "five hundred to one thousand five hundred", "facade": "facade"])
  }

  @Test func numbersKeepTheirSignsAndDigits() throws {
    try check([
      "−7.50": "minus seven point five zero",
      "12,34,567": "one million two hundred thirty-four thousand five hundred sixty-seven",
      "9'000": "nine thousand", "007": "zero zero seven", "50+": "fifty plus", "102nd": "one hundred second",
      "-4.5%": "minus four point five percent", "3.4M views": "three point four million views",
    ])
    try check([
      "Seat 14B": "Seat fourteen B", "1,2,3": "one, two, three", "Top 10 250 songs": "Top ten two hundred fifty songs",
    ])
  }

  @Test func moneyHasMinorUnitsAndMagnitudes() throws {
    try check([
      "£1.01": "one pound and one penny", "($4.00)": "minus four dollars", "$-0.30": "minus thirty cents",
      "€2.5bn": "two point five billion euros", "$1.239": "one point two three nine dollars",
      "$9/mo": "nine dollars per month",
    ])
    try check(["Large ($2)": "Large (two dollars)"])
  }

  @Test func anAmountIsNeverScaledOrDividedByMistake() throws {
    try check([
      "$8 T-shirt": "eight dollars T-shirt", "$2-3M": "two to three million dollars",
      "4/8 GB": "four of eight gigabytes",
      "1/2 tsp": "one half teaspoon", "Sale ends 11/30": "Sale ends November thirtieth",
      "Austin, TX 78701": "Austin, TX seven eight seven zero one",
    ])
    try check(["距今3000年": "距今三千年", "距今1500年": "距今一千五百年", "2年级": "二年级", "¥3-4万": "三到四万元"], in: "zh")
  }

  @Test func aSignIsHeardWhereverItIsWritten() throws {
    try check([
      "UTC-03:30": "UTC minus three thirty", "12.50-": "minus twelve point five zero", "2e-4": "two e minus four",
    ])
    try check(["-9~-4℃": "负九到负四摄氏度"], in: "zh")
  }

  @Test func slashesAndDashesAreReadByWhatIsAroundThem() throws {
    try check([
      "1 3/4 lbs": "one and three quarters pounds", "⅔": "two thirds", "7/12": "seven of twelve",
      "Step 1/3": "Step one of three",
      "3–5 kg": "three to five kilograms", "9-4=5": "nine minus four equals five",
      "640x480": "six hundred forty by four hundred eighty",
    ])
    try check(["24/7": "twenty-four slash seven", "10 -20": "ten minus twenty"])
  }

  @Test func unitsAgreeWithTheirNumbers() throws {
    try check(["1 ft": "one foot", "60 km/h": "sixty kilometers per hour", "-3°C": "minus three degrees Celsius"])
    try check(["5m": "five m", "2 in stock": "two in stock"])
  }

  @Test func theRegionSettlesADate() throws {
    try check([
      "03/09/2024": "March ninth, twenty twenty-four", "Tue, 4 Feb": "Tuesday, the fourth of February",
      "the 1970s": "the nineteen seventies",
    ])
    try check(["03/09/2024": "the third of September, twenty twenty-four"], in: "en-GB")
    try check(["1991-1995": "nineteen ninety-one to nineteen ninety-five", "since 1905": "since nineteen oh five"])
    try check(["1984 items": "one thousand nine hundred eighty-four items", "5 may be": "five may be"])
  }

  @Test func theLabelTellsADurationFromATime() throws {
    try check([
      "6:05 pm": "six oh five PM", "3:00": "three o'clock", "Length | 3:00": "three minutes",
      "1d 4h": "one day and four hours",
    ])
    try check(["3d model": "three d model", "4:3": "four to three"])
  }

  @Test func romanNumeralsNeedAWordBeforeThem() throws {
    try check(["Chapter IX": "Chapter nine", "George VI": "George the sixth"])
    try check(["the part I like": "the part I like", "Appendix C": "Appendix C", "volume mix": "volume mix"])
  }

  @Test func programTextIsSplitAndItsSymbolsNamed() throws {
    try check([
      "loadXMLFile": "load XML File", "max_age": "max underscore age", "v3.10": "v three point ten",
      "~/bin": "tilde slash bin",
      "jo@ex.org.": "jo at ex dot org.", "10.0.0.12": "one zero dot zero dot zero dot one two",
      "⌥⌘I": "option command I",
      "a != b": "a not equal to b",
    ])
    try check(["iPad, macOS, URLs": "iPad, macOS, URLs", "U.S.": "U.S.", "Say no.": "Say no."])
  }

  @Test func unicodeIsReadAsItLooks() throws {
    try check([
      "\u{2066}４２\u{2069}": "forty-two", "𝓝𝓮𝔀": "New", "🇯🇵": "Japan flag", "👩🏽‍🚀": "woman astronaut",
      "•••••": "five bullets", "\u{F015}": "icon", "\u{F015} Home": "Home", "?": "question mark",
    ])
  }

  @Test func anAccentIsOneWithItsLetterHoweverItWasWritten() throws {
    #expect(Array(try spoken("cafe\u{301}").utf8) == Array("caf\u{E9}".utf8))
  }

  @Test func mandarinHasItsOwnHabits() throws {
    try check(
      [
        "2张": "两张", "第2张": "第二张", "2000300": "两百万零三百", "1000000": "一百万", "-0.5%": "负百分之零点五",
        "1998年5月": "一九九八年五月", "住了12年": "住了十二年", "取件码 1701": "取件码 幺七零幺", "¥3.20": "三点二零元", "2:05": "两点零五分",
      ], in: "zh")
  }

  @Test func otherLanguagesHaveTheirOwnSeparatorsAndNoEnglish() throws {
    try check(
      ["1.201,50 €": "eintausendzweihundertein Euro fünfzig Cent", "am 3.5.2020": "am dritten Mai zweitausendzwanzig"],
      in: "de")
    try check(["2 000 000 €": "deux millions d'euros", "21h05": "vingt-et-une heures cinq"], in: "fr")
    try check(["21 €": "veintiún euros", "2,5 %": "dos coma cinco por ciento"], in: "es")
    try check(["Codice | 305118": "3 0 5, 1 1 8", "-1.250,5 € 12:30": "-1.250,5 € 12:30"], in: "it")
  }

  @Test(arguments: [
    (SayAs.characters, "A1 b", "A one space b"), (.code, "1234-AB", "one two three four, A B"),
    (.cardinal, "1984", "one thousand nine hundred eighty-four"),
    (.telephone, "911", "nine one one"), (.ordinal, "3", "third"), (.date, "3/4", "March fourth"),
    (.duration, "2:00", "two minutes"),
    (.time, "0:35", "zero thirty-five"), (.identifier, "a-b", "a dash b"), (.verbatim, "$5", "$5"),
  ])
  func sayAsOverrulesTheRules(kind: SayAs, text: String, expected: String) throws {
    #expect(try spoken(text, sayAs: kind) == expected)
  }
}
