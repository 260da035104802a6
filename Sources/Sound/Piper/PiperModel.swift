import Documents
import SpokenText
import Support
import Synthesis
import Voicing

/// A model that has been found, with what the file beside it says of it.
package struct PiperModel: Sendable {
  private static let rates = 8_000...96_000

  let path: String
  let speaker: Int
  let sampleRate: SampleRate
  package let language: LanguageTag

  package init(_ model: Voice.Model) throws {
    guard let path = model.places.first(where: Files.isRegular) else {
      let wanted = model.places.last ?? ""
      let folders = Set(model.places.map(\.parentFolder)).sorted().joined(separator: " or ")
      throw Unavailable(
        "there is no model \(wanted.fileName) in \(folders)",
        remedy: "correct the voice file, or "
          + Self.wayToGet(wanted.fileName.withoutFileExtension, in: wanted.parentFolder))
    }
    (self.path, speaker) = (path, model.speaker)
    let file = path + ".json"
    guard Files.exists(file) else {
      throw Unavailable("there is no \(file)", remedy: "download it too: a model is two files")
    }
    (sampleRate, language) = try reading(file) {
      try Self.facts(in: try JSONParser.parse(try Files.readText(file)), speaker: model.speaker)
    }
  }

  package static func wayToGet(_ name: String, in folder: String) -> String {
    "download \(name).onnx and \(name).onnx.json from rhasspy/piper-voices on Hugging Face into \(folder)"
  }

  private static func facts(in json: JSON, speaker: Int) throws -> (SampleRate, LanguageTag) {
    guard let rate = json["audio"]?["sample_rate"],
      let language = (json["language"]?["code"] ?? json["espeak"]?["voice"])?.string
    else { throw Diagnostic("this does not describe a Piper model", remedy: "download it again") }
    let speakerCount = json["num_speakers"]?.integer ?? 1
    guard speaker < speakerCount else {
      let remedy = "it has \(speakerCount.counting("speaker")), counted from 0"
      throw Diagnostic("the model has no speaker \(speaker)", remedy: remedy)
    }
    return (SampleRate(hertz: try rate.asInteger("sample_rate", in: rates)), LanguageTag(language))
  }
}
