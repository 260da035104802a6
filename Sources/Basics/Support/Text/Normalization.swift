import CUTF8Proc
import LibC

extension StringProtocol {
  /// Unicode's NFC: an accent and its letter are one scalar.
  package var composed: String { mapped([UTF8PROC_STABLE, UTF8PROC_COMPOSE]) }

  /// NFKC: a ligature, a wide letter or a superscript is the plain characters that it stands for.
  package var compatiblyComposed: String { mapped([UTF8PROC_STABLE, UTF8PROC_COMPOSE, UTF8PROC_COMPAT]) }

  /// NFKD.
  package var compatiblyDecomposed: String { mapped([UTF8PROC_STABLE, UTF8PROC_DECOMPOSE, UTF8PROC_COMPAT]) }

  /// For a comparison that ignores case, accents and width.
  package var withoutCaseOrAccents: String {
    guard utf8.contains(where: { !$0.isASCII }) else { return lowercased() }
    // The other marks are vowels, such as Hindi's, and tell one word from another.
    let accents: ClosedRange<Unicode.Scalar> = "\u{300}"..."\u{36F}"
    let scalars = mapped([UTF8PROC_DECOMPOSE, UTF8PROC_COMPAT, UTF8PROC_CASEFOLD]).unicodeScalars
    return String(scalars.filter { !accents.contains($0) }).composed
  }

  private func mapped(_ options: [utf8proc_option_t]) -> String {
    var (text, result) = (String(self), UnsafeMutablePointer<UInt8>?.none)
    let all = utf8proc_option_t(options.reduce(0) { $0 | $1.rawValue })
    let count = text.withUTF8 { utf8proc_map($0.baseAddress, $0.count, &result, all) }
    defer { free(result) }
    return count < 0 ? text : String(decoding: UnsafeBufferPointer(start: result, count: count), as: UTF8.self)
  }
}
