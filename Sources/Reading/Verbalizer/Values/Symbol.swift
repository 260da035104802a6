/// What stands for words, or for none.
enum Symbol {
  /// An operator or an abbreviation, with the words that the language lists for it.
  case listed(String)
  /// One that a term says whole, such as `times` or `about`.
  case term(GrammarTerm)
  /// The sign of an amount whose currency stands in between.
  case sign(Number.Sign)
  /// The dash in a sum.
  case subtraction
  /// The "#" before digits.
  case numberSign
  /// One character that is a number, such as "①".
  case numeric(Int)
  /// A glyph from an icon font.
  case icon
  case punctuation(Token)
  /// `isMuted` is for one that has a name, at a level of punctuation that says none.
  case other(Token, isMuted: Bool)
  case run(Token, count: Int, isMuted: Bool)
  case emoji(String, count: Int)
  case pause
  case silence
}
