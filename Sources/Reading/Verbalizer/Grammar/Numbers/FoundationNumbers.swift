import Foundation
import Support
import Synchronization

/// Cardinals for a language whose file is a user's own, and has no rules for them.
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
    return words.map { String(String.UnicodeScalarView($0.unicodeScalars.filter { $0 != .softHyphen })) }
  }
}
