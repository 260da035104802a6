import Support

/// gettext's `.po` and `.pot`. An entry that is untranslated or fuzzy is read in its source text, as the app shows it.
struct POReader: CatalogueReader {
  private struct Entry {
    var comment = ""
    var flags: [String] = []
    /// By keyword: "msgid", "msgstr[1]".
    var strings: [(keyword: String, text: String, line: Int)] = []

    subscript(keyword: String) -> String? { strings.first { $0.keyword == keyword }?.text }
    var translations: [(keyword: String, text: String, line: Int)] { strings.filter { $0.keyword.hasPrefix("msgstr") } }
  }

  private var cursor: ByteCursor

  static func recognizes(_ text: [UInt8]) -> Bool {
    var reader = POReader(cursor: ByteCursor(text))
    _ = reader.comments()
    return reader.cursor.isAt("msgid \"") || reader.cursor.isAt("msgctxt \"")
  }

  static func catalogue(in text: [UInt8], at path: CataloguePath?) throws -> Catalogue {
    guard !text.allSatisfy(\.isBlank) else {
      throw Diagnostic("the file is empty, and gettext always writes a header", remedy: "export it again")
    }
    var (reader, catalogue) = (POReader(cursor: ByteCursor(text)), Catalogue())
    var (language, forms) = (path?.language, PluralForms.english)
    while let entry = try reader.entry() {
      guard entry["msgid"] == "", entry["msgctxt"] == nil else {
        catalogue.messages.append(try message(of: entry, in: language, choosingBy: forms))
        continue
      }
      // The header's line breaks have become spaces by now.
      let header = entry["msgstr"] ?? ""
      let fields = header.split(separator: " ")
      let declared = zip(fields, fields.dropFirst()).first { $0.0 == "Language:" }?.1
      language = declared.flatMap { CataloguePath.tag(ofLocale: String($0)) } ?? language
      if let rule = header.firstMatch(of: /\bplural *=([^;]*)/)?.1, !rule.contains("EXPRESSION") {
        forms = try PluralForms(String(rule), line: entry.translations.first?.line)
      }
    }
    return catalogue
  }

  private static func message(of entry: Entry, in language: String?, choosingBy forms: PluralForms) throws
    -> Catalogue.Message
  {
    let translations = entry.translations
    let isTranslated = !entry.flags.contains("fuzzy") && translations.contains { !$0.text.isEmpty }
    let takesPrintf = !entry.flags.contains { ["no-c-format", "no-python-format"].contains($0) }
    let hasNumberedArguments = entry.flags.contains { ["qt-format", "qt-plural-format", "kde-format"].contains($0) }
    let sources = entry.strings.filter { $0.keyword.hasPrefix("msgid") }
    let mnemonic = entry["msgid"]?.mnemonicMark
    let parse = { (text: String, line: Int) in
      let shown = mnemonic.map(text.withoutMnemonic) ?? text
      return try TemplateParser.template(
        of: hasNumberedArguments ? shown.inPrintfNotation : shown, line: line, takesPrintf: takesPrintf)
    }
    let displayed = isTranslated ? translations : sources
    let branches = try displayed.enumerated().map { index, string in
      Choice.Branch(
        selector: String(index), template: try parse(string.text, string.line),
        count: (isTranslated ? forms : .english).count(choosing: index))
    }
    let template =
      entry["msgid_plural"] == nil ? branches[0].template : Template(pieces: [.choice(Choice(plural: branches))])
    return Catalogue.Message(
      key: [entry["msgctxt"], entry["msgid"]].compactMap(\.self).joined(separator: "|"),
      language: isTranslated ? language : nil, template: template,
      comment: entry.comment + " " + (entry["msgctxt"] ?? ""), line: displayed.first?.line,
      source: Template(pieces: try sources.flatMap { try parse($0.text, $0.line).pieces }))
  }

  /// `nil` at the end of the file.
  private mutating func entry() throws -> Entry? {
    var entry = comments()
    guard !cursor.isAtEnd else { return nil }
    let start = cursor.line
    while cursor.isAt("msg"), entry.translations.isEmpty || cursor.isAt("msgstr[") {
      let (line, keyword) = (cursor.line, cursor.take { !$0.isBlank && $0 != .quote })
      entry.strings.append((keyword, try strings(), line))
    }
    let keywords = entry.strings.map(\.keyword).drop { $0 == "msgctxt" }
    let plural = ["msgid", "msgid_plural"] + entry.translations.indices.map { "msgstr[\($0)]" }
    guard !entry.translations.isEmpty, keywords == ["msgid", "msgstr"] || keywords.elementsEqual(plural) else {
      throw Diagnostic(
        "the entry is not well formed",
        remedy: "write msgid and msgstr, or msgid, msgid_plural and msgstr[0] onwards, each with a string in quotes",
        line: entry.strings.isEmpty || cursor.isAtEnd || cursor.isAt("#") || cursor.isAt("msg") ? start : cursor.line)
    }
    return entry
  }

  /// Reads the comments before an entry, and gives an entry with only its note and flags.
  private mutating func comments() -> Entry {
    var entry = Entry()
    cursor.skipBlanks()
    while cursor.take("#") {
      let comment = cursor.take { $0 != .lineFeed }
      switch comment.first {
      case ",": entry.flags += comment.split(separator: ",").map { String($0).trimmed }
      case ".": entry.comment += comment
      // The comments so far were those of an obsolete entry.
      case "~": entry = Entry()
      default: break
      }
      cursor.skipBlanks()
    }
    return entry
  }

  /// Adjacent quoted strings are joined, as in C.
  private mutating func strings() throws -> String {
    var text = ""
    cursor.skipBlanks()
    repeat {
      let line = cursor.line
      guard let part = cursor.takeQuoted(acrossLines: false) else {
        throw Diagnostic("the string is not in quotes", remedy: "open and close it with \" on one line", line: line)
      }
      text += part
      cursor.skipBlanks()
    } while cursor.next == .quote
    return text
  }
}

extension String {
  private static let mostWordsInCaption = 3

  /// GTK's "_Open" and Qt's "&Open" mark a key, and the mark is not shown. "file_name" has none.
  fileprivate var mnemonicMark: Character? {
    ["_", "&"].first { mark in
      let parts = split(separator: mark, omittingEmptySubsequences: false)
      guard parts.count == 2, parts[1].first?.isLetter == true, !contains(";"), !contains("%("), !contains("{") else {
        return false
      }
      let startsWord = parts[0].isEmpty || parts[0].last == " "
      let isShortCaption = first?.isUppercase == true && count(where: \.isWhitespace) < Self.mostWordsInCaption
      return startsWord || isShortCaption
    }
  }

  /// Chinese and Japanese put the key after the text: "開く(_O)".
  fileprivate func withoutMnemonic(_ mark: Character) -> String {
    replacing(/\([_&]\w\)/, with: "").filter { $0 != mark }
  }

  /// Qt and KDE write "%1" for any argument, and "%n" for the count.
  fileprivate var inPrintfNotation: String { replacing(/%L?(\d+|n)/) { $0.1 == "n" ? "%d" : "%\($0.1)$s" } }
}
