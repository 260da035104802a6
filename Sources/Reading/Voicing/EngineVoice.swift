/// One of eSpeak NG's own voices or variants, as it lists them.
package struct EngineVoice: Equatable, Sendable {
  /// "English (Scotland)", or "klatt".
  package let name: String
  /// A tag, or "variant".
  package let language: String
  /// The name by which the engine selects the voice.
  package let identifier: String

  package init(name: String, language: String, identifier: String) {
    (self.name, self.language, self.identifier) = (name, language, identifier)
  }

  package var isVariant: Bool { language == "variant" }
}
