import Documents
import Support
import Verbalizer

/// The entries of a language's file that refer to currencies which have names already.
extension Vocabulary {
  mutating func addCurrencySigns(_ json: JSON, _ name: String) throws {
    currencies.add(
      try json.bySpelling(name) { code in
        var currency = try currency(try code.asString(name), at: code)
        currency.isUnclear = false
        return currency
      })
  }

  /// To each currency under all its signs.
  mutating func addMinorUnits(_ json: JSON, _ name: String) throws {
    for (code, minor) in try json.asNouns(name) {
      let major = try currency(code, at: json).major
      changeCurrencies(currencies.entries.filter { $0.value.major == major }.keys) { $0.minor = minor }
    }
  }

  mutating func markCurrencies(unclear spellings: [String]) { changeCurrencies(spellings) { $0.isUnclear = true } }

  private mutating func changeCurrencies(_ spellings: some Sequence<String>, by change: (inout Currency) -> Void) {
    for spelling in spellings {
      guard var currency = currencies[spelling] else { continue }
      change(&currency)
      currencies.add([(spelling, currency)])
    }
  }

  private func currency(_ spelling: String, at json: JSON) throws -> Currency {
    guard let currency = currencies[spelling] else {
      throw Diagnostic("unknown currency", quoting: spelling, remedy: "name it under \"currencies\"", line: json.line)
    }
    return currency
  }
}
