import Documents
import ScreenReader
import Support

extension Adjustment.Level {
  /// A number, `"auto"`, or a step such as `"+10"`.
  init(_ json: JSON, of key: EventKey, in range: ClosedRange<Int>) throws {
    let text = json.string?.trimmed ?? ""
    let isSigned = text.hasPrefix("+") || text.hasPrefix("-")
    if text.lowercased() == Adjustment.autoName {
      self = .auto
    } else if isSigned, let step = Int(text), step.magnitude <= range.upperBound {
      self = .step(step)
    } else if !isSigned, let level = try? json.asInteger(key.name, in: range) {
      self = .exactly(level)
    } else {
      let levels = "a whole number from \(range.lowerBound) to \(range.upperBound)"
      throw json.invalid(key.name, expected: levels + #", a step such as "+10" or "-10", or "auto""#)
    }
  }

  var json: JSON? {
    switch self {
    case .exactly(let level): .integer(level)
    case .step(let step): .string(step < 0 ? "\(step)" : "+\(step)")
    case .auto: .string(Adjustment.autoName)
    }
  }
}

extension JSON {
  private static let longestDeviceName = 200
  private static let devicesThatWriteFiles: [Substring] = ["file", "tee"]

  /// ALSA takes a whole configuration for a name, which can write a file or run a command. A client may only choose.
  func asPlainDeviceName() throws -> String {
    let name = try asString(EventKey.device.name)
    let (device, arguments) = (name.prefix { $0 != ":" }, name.drop { $0 != ":" }.dropFirst())
    let isPlain = { (text: Substring, marks: String) in
      text.unicodeScalars.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || marks.unicodeScalars.contains($0) }
    }
    let hasFittingLength = !device.isEmpty && name.utf8.count <= Self.longestDeviceName
    let hasOnlyPlainCharacters = isPlain(device, "_-") && isPlain(arguments, "_-.,=")
    guard hasFittingLength, hasOnlyPlainCharacters, !Self.devicesThatWriteFiles.contains(device) else {
      throw Diagnostic(
        "\"device\" is not the plain name of a sound device",
        remedy: "give one such as default or plughw:1,0, and define any other in ~/.asoundrc", line: line)
    }
    return name
  }
}
