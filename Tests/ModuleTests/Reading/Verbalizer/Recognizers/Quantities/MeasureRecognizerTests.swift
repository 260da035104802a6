import Testing

@testable import Verbalizer

struct MeasureRecognizerTests {
  private let recognizer = MeasureRecognizer()

  @Test func aUnitAgreesWithItsNumber() throws {
    try recognizer.expectToRead([
      "1 ft": "one foot",
      "60 km/h": "sixty kilometers per hour",
      "-3°C": "minus three degrees Celsius",
      "3.4M views": "three point four million views",
    ])
  }

  @Test func whatMayBeNoUnitIsLeftAsWritten() throws {
    try recognizer.expectToLeave(["5m": "five m", "2 in stock": "two in stock", "Seat 14B": "Seat fourteen B"])
  }
}
