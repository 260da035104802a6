import LibC
import Support

/// XML, or a gettext catalogue, in the encoding that it declares.
extension [UInt8] {
  private static let longestDeclaration = Int.kilobytes(16)
  private static let mostBytesInCharacter = 4

  /// `nil` unless the text declares an encoding other than UTF-8.
  var declaredEncoding: String? {
    let start = String(decoding: prefix(Self.longestDeclaration), as: UTF8.self)
    let ofXML = start.prefixMatch(of: /<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)["']/)?.1
    let name = ofXML ?? start.firstMatch(of: /Content-Type: text\/plain; charset=([\w.:-]+)\\n/)?.1
    return name.flatMap { $0.lowercased() == "utf-8" ? nil : String($0) }
  }

  func convertedToUTF8(from encoding: String) throws -> [UInt8] {
    let remedy = "save it as UTF-8"
    guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
      throw Diagnostic("the file declares an unknown encoding,", quoting: encoding, remedy: remedy, line: 1)
    }
    defer { iconv_close(converter) }
    var input = map { CChar(bitPattern: $0) }
    var output = [CChar](repeating: 0, count: count * Self.mostBytesInCharacter)
    var (unread, room) = (input.count, output.count)
    input.withUnsafeMutableBufferPointer { source in
      output.withUnsafeMutableBufferPointer { target in
        var (next, end) = (source.baseAddress, target.baseAddress)
        _ = iconv(converter, &next, &unread, &end, &room)
      }
    }
    guard unread == 0 else {
      let line = dropLast(unread).count { $0 == .lineFeed } + 1
      throw Diagnostic("the text is not valid \(encoding), which it declares", remedy: remedy, line: line)
    }
    return output.dropLast(room).map { UInt8(bitPattern: $0) }
  }
}
