import Audit
import Documents
import LibC
import Navigation
import Phrasing
import Regression
import Scheduler
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree
import Verbalizer
import Voicing
import Wire

/// The options of utter.yaml. Config/utter.yaml explains each.
package enum Option: String, Keyword {
  case version, language, style, hints, input, speakPrivate, punctuation, statusBar, policy, voice, rate, volume
  case device, socket, socketMode, ssip, logSpeech, lexicon, mask, within, ignore, audit, wordings, keys

  /// These are more than one word or number, which is all that a variable can hold.
  static let onlyForFiles: [Option] = [.lexicon, .mask, .ignore, .audit, .wordings, .keys]

  var hasVariable: Bool { self != .version && !Self.onlyForFiles.contains(self) }

  /// As in `UTTER_SOCKET_MODE`.
  package var environmentName: String {
    "UTTER_" + rawValue.map { $0.isUppercase ? "_\($0)" : $0.uppercased() }.joined()
  }
}

/// Every option, as plain values, after all the layers of configuration have had their say.
package struct Settings: Sendable {
  package private(set) var device: String = ""
  package private(set) var socket: String?
  package private(set) var socketMode: UInt32 = .ownerAlone
  package private(set) var ssip: SSIPSocket = .off
  package private(set) var logsSpeech: Bool = false
  package private(set) var wordings: Wordings = Wordings()
  /// The user's own files that were read.
  package internal(set) var files: [String] = []
  package internal(set) var voices: [Voice] = []

  private var language: String?
  /// Only a flag chooses among a catalogue's languages. A default must not take the others out of a check.
  private var chosenLanguage: String?
  private var policy: Policy?
  private var styles: [Style] = []
  private var givesHints = true
  private var input = InputDevice.touch
  private var keys: [Keystroke: Event] = [:]
  private var speaksPrivate = true
  private var punctuation = Punctuation.some
  private var includesStatusBar = false
  private var within: String?
  private var rate: Int?
  private var volume: Int?
  private var lexicons: [String: [Lexicon.Entry]] = [:]
  private var mask = Mask()
  private var ignored = Ignored()
  private var severities: [String: Severity] = [:]
  /// With the place that chose it, for the error if there is no such voice.
  private var voiceChoice = (name: "default", source: "", line: Int?.none)
  var languageFiles = LanguageFiles()
  /// Told of what comes to light only when text is spoken.
  var warn: @Sendable (Diagnostic) -> Void = { _ in }

  package var voice: Voice {
    var voice = voices.first { $0.name == voiceChoice.name } ?? Voice(name: voiceChoice.name)
    voice.rate = rate ?? voice.rate
    voice.volume = volume ?? voice.volume
    return voice
  }

  package var comparesStyles: Bool { styles.count > 1 }

  package var dumpOptions: DumpOptions {
    var options = DumpOptions(includesStatusBar: includesStatusBar, within: within)
    (options.ignored, options.language) = (ignored, chosenLanguage)
    options.numbers = { [languageFiles, defaultLanguage] language in
      let tag = LanguageTag(language ?? defaultLanguage)
      return NumberConventions(of: tag, in: languageFiles.vocabulary(for: tag))
    }
    return options
  }

  /// Each call makes a new composer, which loads its languages anew.
  package func makeReaderOptions(isAttached: Bool = false) -> ScreenReader.Options {
    let files = languageFiles
    var entries = lexicons
    for (tag, own) in lexicons where tag.contains("-") { entries[tag] = own + (lexicons[LanguageTag(tag).base] ?? []) }
    let verbalizer = Verbalizer(
      defaultLanguage: defaultLanguage, punctuation: punctuation,
      lexicons: entries.mapValues(Lexicon.init), hasPatterns: !lexiconPatterns.isEmpty, warn: warn
    ) { files.vocabulary(for: $0) }
    var composer = Composer(verbalizer: verbalizer, styles: styles, givesHints: givesHints) {
      files[$0].readerVocabulary
    }
    composer.input = input
    var options = ScreenReader.Options(
      composer: composer, policy: policy, voice: voice, voices: voices, device: device, speaksPrivate: speaksPrivate,
      isAttached: isAttached)
    options.keypad = keys.isEmpty && input != .keypad ? nil : keys
    return options
  }

  package func makeTranscriber() -> Transcriber {
    Transcriber(
      options: makeReaderOptions(), dumpOptions: dumpOptions, mask: mask,
      patterns: mask.patterns + lexiconPatterns)
  }

  /// With `options`, the auditor shares the languages that they have loaded.
  package func makeAuditor(sharing options: ScreenReader.Options? = nil) -> Auditor {
    let languages = Set(["en", "zh", LanguageTag(language ?? "en").base]).sorted()
    let words = languages.reduce(into: AuditWords()) { $0.merge(languageFiles.auditWords(of: $1)) }
    return Auditor(
      options: options ?? makeReaderOptions(), dumpOptions: dumpOptions, words: words, severities: severities,
      mask: mask, patterns: lexiconPatterns)
  }

  private var defaultLanguage: String { language ?? voice.language ?? "en-US" }

  private var lexiconPatterns: [Pattern] { lexicons.values.joined().compactMap(\.pattern) + languageFiles.patterns }

  mutating func chooseLanguage() { chosenLanguage = language }

  /// Lays a file's options over those so far.
  mutating func apply(file: JSON, from source: Pattern.Source) throws {
    let fields = try Fields<Option>(strictly: file, of: "the configuration")
    for option in fields.keys {
      if let value = fields[option] { try apply(value, to: option, from: source) }
    }
  }

  mutating func apply(_ json: JSON, to option: Option, from source: Pattern.Source) throws {
    let name = option.rawValue
    let unlessAuto = json.string?.lowercased() == "auto" ? nil : json
    switch option {
    case .version: try json.requireFormatVersion()
    case .language: language = try unlessAuto?.asLanguageTag(warn: source.report)
    case .style: styles = try unlessAuto.map(Self.styles) ?? []
    case .hints: givesHints = try json.asBool(name)
    case .input: input = try json.asKeyword(name)
    case .speakPrivate: speaksPrivate = try json.asBool(name)
    case .punctuation: punctuation = try json.asKeyword(name)
    case .statusBar: includesStatusBar = try json.asBool(name)
    case .within: within = try unlessAuto?.asString(name)
    case .policy: policy = try unlessAuto?.asKeyword(name)
    case .voice: voiceChoice = (try json.asString(name).lowercased(), source.name, json.line)
    case .rate: rate = try unlessAuto?.asInteger(name, in: Voice.rates)
    case .volume: volume = try unlessAuto?.asInteger(name, in: Voice.volumes)
    case .device: device = try json.asString(name)
    case .socket: socket = try unlessAuto?.asString(name)
    case .socketMode: socketMode = try Self.permissions(json)
    case .ssip: ssip = try unlessAuto.map(SSIPSocket.init) ?? .auto
    case .logSpeech: logsSpeech = try json.asBool(name)
    case .mask: mask = try Mask(json: json, from: source)
    case .ignore: ignored = try Ignored(json: json)
    case .wordings: wordings = try Wordings(json: json, file: source.name)
    case .keys:
      for member in try json.asMembers(name) {
        do {
          keys[try Keystroke(parsing: member.key)] = try Event(strictly: member.value)
        } catch let fault as Diagnostic {
          throw fault.on(line: member.value.line)
        }
      }
    case .lexicon:
      for member in try json.asMembers(name) {
        let written = try JSON(.string(member.key), line: member.value.line).asLanguageTag(warn: source.report)
        let entries = try member.value.asList.map { try Lexicon.Entry(json: $0, from: source) }
        lexicons[LanguageTag(written).text, default: []].insert(contentsOf: entries, at: 0)
      }
    case .audit:
      let rules = Auditor.rules.map(\.name)
      for member in try json.asMembers(name) {
        guard let rule = rules.first(where: { $0.foldedKeyword == member.key.foldedKeyword }) else {
          throw Diagnostic.unknown("audit rule", member.key, among: rules, line: member.value.line)
        }
        severities[rule] = try member.value.asKeyword("severity") as Severity
      }
    }
  }

  func requireChosenVoice(hasSkippedHome: Bool) throws {
    guard !voices.contains(where: { $0.name == voiceChoice.name }) else { return }
    var fault = Diagnostic.unknown("voice", voiceChoice.name, among: voices.map(\.name), line: voiceChoice.line)
    let note = "the home folder is not read here, so put a voice of your own in voices/ beside the project's utter.yaml"
    let isMisspelt = voices.contains { voiceChoice.name.isSlip(for: $0.name) }
    if hasSkippedHome, !isMisspelt { fault.remedy? += " (\(note))" }
    throw fault.in(voiceChoice.source)
  }

  /// One style, `all`, a list, or one string with commas.
  private static func styles(_ json: JSON) throws -> [Style] {
    let names = try json.asStrings(Option.style.name).flatMap { $0.split(whereSeparator: " ,".contains) }
    guard !names.isEmpty else { throw Diagnostic.unknown(Option.style.name, "", among: Style.names, line: json.line) }
    let named = try names.flatMap { name -> [Style] in
      guard name.lowercased() != Style.nameOfAll else { return Style.allCases }
      return [try JSON(.string(String(name)), line: json.line).asKeyword(Option.style.name)]
    }
    return named.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
  }

  private static let allPermissions: UInt32 = 0o777

  private static func permissions(_ json: JSON) throws -> UInt32 {
    guard let mode = UInt32(try json.asString("socketMode"), radix: 8), mode <= allPermissions else {
      throw Diagnostic("\"socketMode\" is not valid", remedy: "write octal permissions, such as 0660", line: json.line)
    }
    return mode
  }
}
