import SpokenText
import Support
import UITree

/// An app's strings, as one of its localization files holds them.
struct Catalogue {
  struct Message {
    let key: String
    /// Absent if neither the file nor its path tells.
    var language: String?
    let template: Template
    /// The developer's note to translators.
    var comment: String?
    let line: Int?
    /// The source text that this message translates, if known.
    var source: Template?
  }

  /// Found in the keys and comments of strings that only a screen reader says.
  private static let signsOfLabel: Set<String> = [
    "acc", "accessibility", "aria", "cd", "contentdescription", "screenreader", "semantic", "semantics", "talkback",
    "voiceover",
  ]

  var messages: [Message] = []
  /// The file's languages, source first. `nil` for a format that holds only one.
  var languages: [String]?
  var warnings: [Diagnostic] = []

  /// Keeps the messages of one language. A tag without a region takes those of every region.
  mutating func choose(language wanted: String) throws {
    guard let languages else { return }
    let tag = LanguageTag(wanted)
    let tests: [(String) -> Bool] = [
      { $0.lowercased() == wanted.lowercased() }, { LanguageTag($0) == tag }, { $0 == tag.base },
      { LanguageTag($0).base == tag.base },
    ]
    guard let chosen = tests.lazy.map({ languages.filter($0) }).first(where: { !$0.isEmpty }) else {
      throw Diagnostic(
        "the catalogue has no strings in", quoting: wanted, remedy: "it has \(languages.joined(separator: ", "))")
    }
    messages.removeAll { !chosen.contains($0.language ?? "") }
  }

  /// A node for each form of each message, with its placeholders filled. A blank one has none.
  func nodes(filledBy filler: inout Filler) throws -> [Node] {
    var nodes: [Node] = []
    for message in messages {
      let isLabel = Self.namesLabel(message.key) || message.comment.map(Self.namesLabel) == true
      let stray = message.strayPlaceholder
      for (variant, text) in try filler.forms(of: message) {
        guard
          let label = RichText(
            nonBlank: text.withoutMarkup.withoutDirectionMarks.withSpacesCollapsed.clipped(toBytes: Limits.textBytes))
        else { continue }
        var node = Node(label: label)
        (node.id, node.language, node.origin.line) = (message.key, message.language, message.line)
        node.origin.entry = CatalogueEntry(variant: variant, isAccessibilityLabel: isLabel, strayPlaceholder: stray)
        nodes.append(node)
      }
      guard nodes.count <= Limits.nodes else {
        throw Diagnostic("more than \(Limits.nodes) strings", remedy: "choose one language with --language")
      }
    }
    return nodes
  }

  private static func namesLabel(_ text: String) -> Bool {
    let words = text.identifierWords
    let pairs = zip(words, words.dropFirst()).map(+)
    let isForReader = text.lowercased().contains("a11y") || (words + pairs).contains(where: signsOfLabel.contains)
    return isForReader && !words.contains { $0 == "hint" || $0 == "announcement" }
  }
}

extension Catalogue.Message {
  /// A placeholder that the app cannot fill, since the source text lacks it or has no number there.
  fileprivate var strayPlaceholder: String? {
    guard let source, case let own = template.allPlaceholders, !own.isEmpty else { return nil }
    let given = source.allPlaceholders
    // A substitution numbers its arguments by itself.
    let hasSubstitution = (own + given).contains { $0.countedBy != nil && $0.countedBy != Choice.unnamedArgument }
    guard !hasSubstitution else { return nil }
    let arguments = Set(source.allChoices.map(\.argument))
    return own.first { placeholder in
      guard let code = placeholder.code, !arguments.contains(code), placeholder.countedBy == nil else { return false }
      return !given.contains {
        $0.code == code && ($0.kind != .anything || placeholder.kind != .integer || code == $0.name)
      }
    }?.code
  }
}
