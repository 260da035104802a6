import Support

/// Finds the placeholders in a string: printf's, those in braces, and ICU's with their choices.
struct TemplateParser {
  private static let deepestChoice = 16
  private static let choiceTypes = ["plural", "select", "selectordinal"]
  private static let lengthModifiers = ["hh", "ll", "h", "l", "q", "L", "z", "j", "t"]

  private var cursor = ByteCursor([])
  private var lastPosition = 0
  /// ARB's strings are no format strings, so their percent signs are text.
  private let takesPrintf: Bool

  init(takesPrintf: Bool = true) { self.takesPrintf = takesPrintf }

  static func template(of text: String, line: Int?, takesPrintf: Bool = true) throws -> Template {
    var parser = TemplateParser(takesPrintf: takesPrintf)
    return try parser.template(of: text, line: line)
  }

  /// A string can be given in parts, whose placeholders are numbered as one run.
  mutating func template(of text: String, line: Int?) throws -> Template {
    cursor = ByteCursor(takesPrintf ? text.fillingStrftime : text)
    do {
      return try pieces(counting: nil, depth: 0)
    } catch let fault as Diagnostic {
      throw fault.on(line: line)
    }
  }

  /// Reads to the end of the text, or in a branch to its closing brace. `count` is what `#` stands for.
  private mutating func pieces(counting count: Placeholder?, depth: Int) throws -> Template {
    var (template, text) = (Template(), [UInt8]())
    while let byte = cursor.next, depth == 0 || byte != UInt8(ascii: "}") {
      let start = cursor
      guard let piece = try piece(after: text, counting: count, depth: depth) else {
        cursor = start
        text += [cursor.takeByte()].compactMap(\.self)
        continue
      }
      template.pieces += [.text(String(decoding: text, as: UTF8.self)), piece]
      text = []
    }
    template.pieces.append(.text(String(decoding: text, as: UTF8.self)))
    return template
  }

  /// `nil` if only text comes next. The cursor may then have moved.
  private mutating func piece(after text: [UInt8], counting count: Placeholder?, depth: Int) throws -> Template.Piece? {
    switch cursor.takeByte().map(Unicode.Scalar.init) {
    case "%" where takesPrintf:
      if cursor.take("%") { return .text("%") }
      if cursor.take("{") { return try argument(counting: count, depth: depth) }
      // "50%off", and "%20" in an address.
      let isText = text.last?.isDigit == true || (text.endsInAddress && cursor.rest.prefix(2).allSatisfy(\.isHexDigit))
      let namesArgument = cursor.isAt("(") || cursor.rest.drop(while: \.isDigit).starts(with: "$".utf8)
      return isText && !namesArgument ? nil : conversion()
    case "{": return try argument(counting: count, depth: depth)
    case "$" where takesPrintf: return cursor.take("{") ? try argument(counting: count, depth: depth) : nil
    case "#": return cursor.next.map { $0.isDigit || $0 == UInt8(ascii: "{") } == true ? nil : count.map(piece)
    // An apostrophe quotes only a lone brace, since "l'{item}" and "'{name}'" are far commoner than ICU's longer quotes.
    case "'": return ["{", "}"].first { cursor.take($0 + "'") }.map(Template.Piece.text)
    default: return nil
    }
  }

  private func piece(_ placeholder: Placeholder) -> Template.Piece { .placeholder(placeholder) }

  /// What follows printf's percent sign. The space flag is left out, since "100% done" would have it.
  private mutating func conversion() -> Template.Piece? {
    // gettext's macro for a 64-bit integer.
    if cursor.take("<PRI") {
      return cursor.takeName().isEmpty || !cursor.take(">") ? nil : placeholder(nil, at: nil, .integer)
    }
    var numbered = cursor
    var position = numbered.takeNumber().flatMap { numbered.take("$") ? $0 : nil }
    if position != nil { cursor = numbered }
    // Java's flag for the last argument again.
    if lastPosition > 0, cursor.take("<") { position = lastPosition }
    var name = cursor.take("(") ? cursor.takeName() : nil
    guard name == nil || cursor.take(")") else { return nil }
    if cursor.take("#@") {
      name = cursor.takeName()
      return cursor.take("@") ? placeholder(name, at: position, .anything) : nil
    }
    if cursor.take("arg") { return placeholder(name, at: position, .integer) }
    let flags = cursor.take { "-+#',*".utf8.contains($0) || $0.isDigit }
    let places = cursor.take(".*") || !cursor.take(".") ? nil : cursor.takeNumber()
    if position != nil, let time = javaTime() { return time }
    let hasLength = Self.lengthModifiers.contains { cursor.take($0) }
    switch cursor.takeByte().map(Unicode.Scalar.init) {
    case "@", "s", "S", "c", "r": return hasLength ? nil : placeholder(name, at: position, .anything)
    case "d", "D", "i", "u", "U", "x", "X":
      return placeholder(name, at: position, .integer, width: flags.hasPrefix("0") ? Int(flags) ?? 0 : 0)
    case "f", "F", "g", "e": return placeholder(name, at: position, .decimal(places: places))
    case "n": return hasLength ? nil : .text(" ")
    default: return nil
    }
  }

  /// Java's "%1$tY".
  private mutating func javaTime() -> Template.Piece? {
    var after = cursor
    guard after.take("t") || after.take("T"), let field = after.takeByte().flatMap(Samples.dateField) else {
      return nil
    }
    cursor = after
    return .text(field)
  }

  /// What follows an opening brace: "name}", "{name}}", "0:.1f}", "price, number, currency}" or a choice.
  private mutating func argument(counting count: Placeholder?, depth: Int) throws -> Template.Piece? {
    let isDoubled = cursor.take("{")
    // A Mustache section's tags are dropped, and its content is always read.
    if isDoubled, ["#", "/", "^"].contains(where: { cursor.take($0) }) {
      _ = cursor.take { !$0.isBlank && !"{}".utf8.contains($0) }
      return cursor.take("}}") ? .text(" ") : nil
    }
    let isSpaced = cursor.next?.isBlank == true
    cursor.skipBlanks()
    let name = cursor.take { $0.isLetterOrDigit || "_.".utf8.contains($0) }
    cursor.skipBlanks()
    guard !name.isEmpty || !(isDoubled || isSpaced) else { return nil }
    if cursor.take("!") { _ = cursor.takeName() }
    // Java and Python count from 0.
    let position = Int(name).map { min($0, Limits.magnitude) + 1 }
    let given = name.isEmpty || position != nil ? nil : name
    if cursor.take(isDoubled ? "}}" : "}") { return placeholder(given, at: position, .anything) }
    guard !isDoubled else { return nil }
    if cursor.take(":") {
      let format = cursor.take { $0.isLetterOrDigit || ".,<>".utf8.contains($0) }
      return cursor.take("}") ? placeholder(given, at: position, Placeholder.Kind(pythonFormat: format)) : nil
    }
    guard cursor.take(",") else { return nil }
    cursor.skipBlanks()
    let type = cursor.takeName()
    if Self.choiceTypes.contains(type) {
      return .choice(try choice(on: name, ofType: type, counting: count, depth: depth + 1))
    }
    let style = cursor.take { !"{}".utf8.contains($0) }
    guard !cursor.isAt("{") else { throw Diagnostic.unknown("kind of choice", type, among: Self.choiceTypes) }
    guard let kind = Placeholder.Kind(icuType: type, style: style), cursor.take("}") else { return nil }
    return placeholder(given, at: position, kind)
  }

  private mutating func choice(on name: String, ofType type: String, counting outer: Placeholder?, depth: Int) throws
    -> Choice
  {
    let broken = Diagnostic(
      "the \(type) is not well formed, for", quoting: name,
      remedy: "write it as {name, \(type), one {…} other {…}}, with every brace closed")
    guard depth <= Self.deepestChoice else {
      throw Diagnostic("the choices are nested too deeply", remedy: "the limit is \(Self.deepestChoice)")
    }
    _ = cursor.take { $0.isBlank || $0 == UInt8(ascii: ",") }
    let offset = cursor.take("offset:") ? Int(cursor.take { $0.isDigit || $0.isBlank }.trimmed) ?? 0 : 0
    let kind: Choice.Kind = type == "select" ? .select : type == "plural" ? .plural(offset: offset) : .ordinal
    let count = type == "select" ? outer : Placeholder(name: name, position: 1, kind: .count(offset: offset))
    var choice = Choice(argument: name, kind: kind, branches: [])
    while !cursor.take("}") {
      let selector = cursor.take { !$0.isBlank && !"{}".utf8.contains($0) }
      cursor.skipBlanks()
      guard !selector.isEmpty, cursor.take("{") else { throw broken }
      choice.branches.append(Choice.Branch(selector: selector, template: try pieces(counting: count, depth: depth)))
      guard cursor.take("}") else { throw broken }
      cursor.skipBlanks()
    }
    guard !choice.branches.isEmpty else { throw broken }
    return choice
  }

  private mutating func placeholder(_ name: String?, at given: Int?, _ kind: Placeholder.Kind, width: Int = 0)
    -> Template.Piece
  {
    if given == nil { lastPosition += 1 }
    let position = given ?? lastPosition
    let code = (given == nil ? name : nil) ?? "%\(position)"
    return piece(Placeholder(name: name, position: position, kind: kind, code: code, width: width))
  }
}

extension Placeholder.Kind {
  /// "d", ".2f", ">8".
  fileprivate init(pythonFormat format: String) {
    let places = format.split(separator: ".", omittingEmptySubsequences: false).dropFirst().first
    self =
      switch format.last {
      case "d", "n", ",": .integer
      case "f": .decimal(places: places.flatMap { Int($0.dropLast()) })
      default: .anything
      }
  }

  fileprivate init?(icuType type: String, style: String) {
    switch type {
    case "number": self = style.contains("percent") ? .percentage : style.contains("currency") ? .money : .integer
    case "spellout", "ordinal", "duration": self = .integer
    case "date": self = .date
    case "time": self = .time
    default: return nil
    }
  }
}

extension [UInt8] {
  private static let longestAddress = 256

  fileprivate var endsInAddress: Bool {
    let word = suffix(Self.longestAddress).reversed().prefix { !$0.isBlank }
    return "./".utf8.allSatisfy(word.contains)
  }
}

extension String {
  /// A date's format, such as "%d %B %Y", is told by a field that printf does not have.
  fileprivate var fillingStrftime: String {
    let bytes = Array(utf8)
    let isFormat = bytes.indices.contains { index in
      let field = bytes[(index + 1)...].prefix(2)
      return bytes[index] == UInt8(ascii: "%") && field.first.map("YHIMBbAam".utf8.contains) == true
        && field.dropFirst().first?.isLetterOrDigit != true && (index == 0 || !bytes[index - 1].isDigit)
    }
    guard isFormat else { return self }
    return replacing(/%-?([A-Za-z])/) { $0.1.utf8.first.flatMap(Samples.dateField) ?? String($0.0) }
  }
}
