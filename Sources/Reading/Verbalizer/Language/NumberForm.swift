import Support

/// The shapes that a number's words can take.
package enum NumberForm: String, Keyword {
  /// As in counting aloud.
  case plain
  /// Before a noun. `native` is for the Korean counters that do not take the Chinese numbers.
  case masculine, feminine, neuter, native
  /// `shortOrdinal` is Spanish "primer", and `obliqueOrdinal` the German "am dritten".
  case ordinal, shortOrdinal, feminineOrdinal, neuterOrdinal, obliqueOrdinal
  case day, yearInDate

  /// The ordinal that goes with a noun of this gender.
  var ordinal: NumberForm {
    switch self {
    case .feminine: .feminineOrdinal
    case .neuter: .neuterOrdinal
    default: .ordinal
    }
  }
}
