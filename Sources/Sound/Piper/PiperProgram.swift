import Documents
import Support

/// The makers' `piper`. Only the user's environment says where it is, and never a file.
package struct PiperProgram: Sendable {
  package static let wayToInstall: String = "run pipx install piper-tts"
  private static let variable = "UTTER_PIPER"

  package let path: String
  let environment: [String: String]

  package init(environment: [String: String]) throws {
    let chosen = environment.unlessEmpty(Self.variable)
    // That is where pipx puts it, and a service's PATH does not have it.
    let ownPrograms = environment.unlessEmpty("HOME").map { [$0.appendingPath(".local/bin")] } ?? []
    guard let path = Files.program(among: [chosen ?? "piper"], in: environment, or: ownPrograms) else {
      throw Unavailable(
        chosen.map { "\(Self.variable) names \($0), which is no program" }
          ?? "a natural voice needs piper, and there is none",
        remedy: "\(Self.wayToInstall), or set \(Self.variable) to that program")
    }
    self.path = path
    self.environment = environment
  }
}
