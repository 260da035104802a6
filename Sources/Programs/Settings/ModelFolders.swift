import Documents
import ScreenReader
import Support
import Voicing

/// Where the models that a voice file names may be.
struct ModelFolders {
  private enum Key: String, Keyword {
    case model, speaker
  }

  private static let fileExtension = "onnx"
  private static let speakers = 0...9_999

  /// The voice file's folder, and then the user's voices folder, since a model is too large to commit with a project.
  var folders: [String] = []
  var home: String?

  /// From a name or a path, or an object that has one and a speaker.
  func model(_ json: JSON) throws -> Voice.Model {
    let fields = try Fields<Key>(strictly: json.members == nil ? ["model": json] : json, of: "a Piper model")
    // The file that describes a model stands for it too.
    let name = try fields.required(.model).asString("piper").trimmed.replacing(/\.json$/, with: "")
    guard !name.isEmpty else { throw json.invalid("piper", expected: "a model's name, such as en_US-ljspeech-medium") }
    let file = expandingHome(in: name.fileExtension == Self.fileExtension ? name : "\(name).\(Self.fileExtension)")
    return Voice.Model(
      places: folders.map { $0.appendingPath(file).absolutePath },
      speaker: try fields.integer(.speaker, in: Self.speakers) ?? 0)
  }

  private func expandingHome(in path: String) -> String {
    guard let home, let rest = path.wholeMatch(of: /~\/+(.*)/)?.1 else { return path }
    return home.appendingPath(String(rest))
  }
}
