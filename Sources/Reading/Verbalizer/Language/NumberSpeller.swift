import Foundation
import Synchronization

/// A language's grammar of numbers. Whatever it has no words for is `nil`.
protocol NumberSpeller: Sendable {
  func cardinal(digits: String) -> String?
  func ordinal(digits: String) -> String?
  func year(_ year: Int) -> String?
  /// "nineteen eighties", or "eighties" for 80.
  func decade(_ year: Int) -> String?
  func fraction(_ numerator: Int, over denominator: Int, afterWhole: Bool) -> String?
}

extension NumberSpeller {
  func cardinal(_ number: Int) -> String? { cardinal(digits: String(number)) }
  func ordinal(digits: String) -> String? { nil }
  func year(_ year: Int) -> String? { nil }
  func decade(_ year: Int) -> String? { nil }
  func fraction(_ numerator: Int, over denominator: Int, afterWhole: Bool) -> String? { nil }
}

/// Cardinals for any language that Foundation can spell.
final class FoundationNumbers: NumberSpeller {
  /// The formatter goes by way of a `Double`, which holds no more digits than this exactly.
  private static let mostDigits = 15

  private let formatter: Mutex<NumberFormatter>

  init?(language: String) {
    let formatter = NumberFormatter()
    formatter.locale = Locale(identifier: language)
    formatter.numberStyle = .spellOut
    // A language that it does not know comes out in English, or in digits.
    guard let seven = formatter.string(from: 7), seven != "seven", seven != "7" else { return nil }
    self.formatter = Mutex(formatter)
  }

  func cardinal(digits: String) -> String? {
    guard digits.utf8.count <= Self.mostDigits, let number = Int(digits) else { return nil }
    let words = formatter.withLock { $0.string(from: NSNumber(value: number)) }
    // German comes with soft hyphens.
    return words.map { String(String.UnicodeScalarView($0.unicodeScalars.filter { $0 != "\u{AD}" })) }
  }
}
