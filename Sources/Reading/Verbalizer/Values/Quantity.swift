/// How many, how much, or which in order.
enum Quantity {
  /// `isOpenEnded` is for "50+".
  case number(Number, agreement: Agreement? = nil, isOpenEnded: Bool = false)
  /// "90er".
  case suffixed(Number, String)
  /// "007".
  case padded(Number)
  /// "21st".
  case ordinal(digits: String, form: NumberForm)
  /// The digits of "第2", whose mark is said as it stands.
  case rank(digits: String)
  /// The "VIII" of "Henry VIII".
  case regnal(Int)
  /// The digits of each side.
  case score(String, String)
  case measure(Measure)
  /// "min/mi", or the "/day" of "3 times/day".
  case rate(of: Noun?, per: Noun)
  /// 5'11", or 48°12′.
  case compound([Measure])
  case fraction(Fraction)
  /// "3/10", "4/8 GB".
  case counter(Number, of: Number, unit: Noun?)
  /// "5j/7": so many days of a week, or hours of a day.
  case partOfPeriod(Number, Noun, of: Number)
  /// "12%", "10-20%". The sign is that for a hundredth or a thousandth.
  case share(Number, upTo: Number?, sign: Token)
}

/// "1.2K", "10 km/h", "3/day".
struct Measure {
  let number: Number
  var magnitude: Noun?
  var unit: Noun?
  var per: Noun?
}

/// "2 1/2 lbs".
struct Fraction {
  let sign: Number.Sign?
  let whole: String?
  let numerator: Int
  let denominator: Int
  let unit: Noun?
  let genderOfNoun: NumberForm?
}

/// "-$83.10", "$5-10M", "$9/mo". Its numbers have no signs of their own.
struct Money {
  let sign: Number.Sign?
  /// Where it is a range that shares its currency and its magnitude.
  let from: Number?
  let amount: Number
  let magnitude: Noun?
  let currency: Currency
  let per: Noun?
}
