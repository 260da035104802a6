import Documents
import TreeFormats
import UITree

extension Tab {
  /// In pixels.
  private static let tallestScreenshot: Double = 16_000
  private static let jpegQuality = 70

  func screenshot(of bounds: Frame) throws -> PageScreenshot? {
    let frame = Frame(x: 0, y: 0, width: bounds.width, height: min(bounds.height, Self.tallestScreenshot))
    let clip: JSON = [
      "x": .integer(0), "y": .integer(0), "width": .number(frame.width), "height": .number(frame.height),
      "scale": .integer(1),
    ]
    return try capture(frame, with: ["clip": clip, "captureBeyondViewport": .flag(true)])
  }

  /// For a page that a test is driving. To see beyond the view, Chromium would resize the page, which could change the test.
  func screenshotOfView() throws -> PageScreenshot? {
    let view = try answer(to: devTools.ask("Page.getLayoutMetrics", in: session))["cssVisualViewport"]
    let number = { (name: String) in view?[name]?.double ?? 0 }
    let frame = Frame(
      x: number("pageX"), y: number("pageY"), width: number("clientWidth"), height: number("clientHeight"))
    return try capture(frame, with: [:])
  }

  /// Without private text, and the fields that hold a secret. It throws unless every frame has concealed its own.
  private func capture(_ frame: Frame, with extent: JSON) throws -> PageScreenshot? {
    defer { for world in worldsByFrame.values { _ = try? values(of: ask("utter.endConcealment()", in: world)) } }
    for world in worldsByFrame.values { try concealSecrets(in: world) }
    let parameters = extent + ["format": "jpeg", "quality": .integer(Self.jpegQuality)]
    let question = devTools.ask("Page.captureScreenshot", parameters, in: session)
    return try answer(to: question, within: Timeout.load)["data"]?.string.map {
      PageScreenshot(base64JPEG: $0, frame: frame)
    }
  }

  private func concealSecrets(in world: World) throws {
    _ = try values(of: ask("utter.concealPrivate()", in: world))
    let answer = try values(of: ask("utter.filledFields()", in: world))
    let secretFields = stride(from: 1, to: answer.count, by: 2).compactMap { index in
      let (evidence, field) = (FieldEvidence(ofPageField: answer[index - 1]), answer[index])
      return evidence.secrecy.isEmpty ? nil : field?.domNode
    }
    for question in try call("conceal", with: secretFields.map { FrameNode(world: world, node: $0) }) {
      _ = try values(of: question)
    }
    try concealCopies(in: world)
  }

  /// The script knows only of the secrets that its own frame's fields hold now.
  private func concealCopies(in world: World) throws {
    let copies = secretsSeen.copies
    guard !copies.isEmpty else { return }
    let runs = (try values(of: ask("utter.listTexts()", in: world)).first ?? nil)?.asList ?? []
    let places = runs.enumerated().flatMap { index, run in
      copies.holders(among: run.asList.map { $0.string ?? "" }).map { [index, $0] }
    }
    _ = try values(of: ask("utter.concealTexts(\(places))", in: world))
  }
}
