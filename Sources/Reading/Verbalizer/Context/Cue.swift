import Support

/// What a word says about the numbers near it. Each language lists its own words for each.
package enum Cue: Int, NumberedKeyword {
  /// Before a number, or in its label.
  case code, reference, telephone, quantity, duration, elapsed, counter, date, expiry, time, version, year, numeral
  case ordinalMark, era, article, monarch, decade
  /// Before the last digits of a number, or before numbers that are listed.
  case account, listing, state
  /// Anywhere in a message: it is about a code to be typed, or one to collect a parcel with. `otherSense` is a phrase in
  /// which such a word means something else.
  case secret, pickup, otherSense
  /// What offers such a message's number as its code: "*enter* 4471", "4471 *is* your code".
  case entry, copula
  /// Between a cue and its number: "code *is* 1234".
  case filler
  /// After a number.
  case codeAfter, telephoneAfter, durationAfter, counted, yearMark, dateMark, clockMark, dateLink, extensionMark
  /// Before a name that only looks like a measure or a range: "*seat* 14L", "*ISO* 639-1".
  case naming, standard
  /// On either side of a letter that is a unit after all: "65W *charger*".
  case measured
  /// Around a time that is counted from now: "*in* 3 days", "3 days *ago*". `countdown` is before one on a clock's face.
  case relative, relativeAfter, countdown
  /// Before a number or an ordinal that takes another case: "*mit* einer", "*zum* fünften". `definite` is "*der* dritte".
  case oblique, definite
  /// After a number: what can stand before its noun, how a plural ends, and the nouns that "3." is an ordinal of.
  case adjective, plural, ranked
  /// Before a minus sign whose word would make an idiom with it: "*al* menos" is "at least".
  case idiomWithMinus
  /// Before a range whose link word would clash with it: "*per* 10-12 minuti" is not "per dieci a dodici".
  case bareRange
  /// After a Roman numeral that is an ordinal.
  case century
  /// After a time of day, or after a date's year.
  case am, pm, afterYear
  /// After a time that has no colon: "2145 *hrs*".
  case unbrokenTime
  /// Anywhere in a text: it has a postal address, or the result of a match. At the start of a line: it is for a shell.
  case street, score, command
  /// Anywhere in a text: it is about something whose size is given in inches.
  case sizedInInches
  /// Before the minute of a match, which is no length of time: "*al* 78'".
  case minuteOfMatch
  /// Before a number that names something: "*No.* 12627".
  case numberSign
  /// What is written straight after a number, and makes one word with it: "90*er*".
  case suffix
  /// Names of months, units and magnitudes that can also mean something else.
  case ambiguousMonth, ambiguousUnit, ambiguousMagnitude

  package static let names: [String] = caseNames
}

typealias CueSet = KeywordSet<Cue>

extension CueSet {
  /// The cues that make a number a code. They hold only for the head of a phrase: "Code", but not "Code reviews".
  static let codes: CueSet = [.code, .reference, .telephone]
}
