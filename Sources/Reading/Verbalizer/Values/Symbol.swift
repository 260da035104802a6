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
  /// A symbol, a mark or an emoji, by its name. A mark that `pauses` is kept after that.
  case character(Token, count: Int = 1, pauses: Bool = false)
  /// Raised digits, which may be a power or a footnote's number.
  case superscript(Number)
  case pause
  case silence
}
