import Documents
import TreeFormats
import UITree

extension Tab {
  /// In pixels.
  private static let tallestPicture: Double = 16_000
  private static let pictureQuality = 70

  /// A JPEG in base 64, without the fields that hold a secret. It throws unless every frame has concealed its own.
  func screenshot(of bounds: Frame) throws -> String? {
    for world in worldsByFrame.values { try concealSecrets(in: world) }
    let clip: JSON = [
      "x": .integer(0), "y": .integer(0), "width": .number(bounds.width),
      "height": .number(min(bounds.height, Self.tallestPicture)), "scale": .integer(1),
    ]
    let parameters: JSON = [
      "format": "jpeg", "quality": .integer(Self.pictureQuality), "clip": clip, "captureBeyondViewport": .flag(true),
    ]
    let question = devTools.ask("Page.captureScreenshot", parameters, in: session)
    return try answer(to: question, within: Patience.load)["data"]?.string
  }

  private func concealSecrets(in world: World) throws {
    let answer = try values(of: ask("utter.filledFields()", in: world))
    let secretFields = stride(from: 1, to: answer.count, by: 2).compactMap { index in
      let (evidence, field) = (FieldEvidence(ofPageField: answer[index - 1]), answer[index])
      return evidence.secrecy.isEmpty ? nil : field?.domNode
    }
    for question in try call("conceal", with: secretFields.map { FrameNode(world: world, node: $0) }) {
      _ = try values(of: question)
    }
  }
}
