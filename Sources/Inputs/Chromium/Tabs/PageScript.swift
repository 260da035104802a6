import Documents

/// The scripts that are put in each frame. Their sources are in PageScripts/.
struct PageScript {
  private static let folder = "Sources/Inputs/Chromium/PageScripts/"

  /// Of the isolated world, its binding and its event. It is random, so that two utters do not share it.
  let world = "utter" + String(UInt64.random(in: .min ... .max), radix: 16)
  /// Whether each change is to be told as it happens.
  let isEager: Bool

  /// For the isolated world.
  var listener: String {
    joining([
      "elements", "reports", "lines", "regions", "edits", "passwords", "typing", "caret", "focus", "overrides",
      "listener",
    ])
  }
  /// For the page's own world.
  var notifyWrapper: String { joining(["notify"]) }

  private func joining(_ names: [String]) -> String {
    let settings: JSON = ["world": .string(world), "isEager": .bool(isEager)]
    let sources = names.compactMap { builtInFiles[Self.folder + $0 + ".js"] }.joined(separator: "\n")
    return "((settings) => {\n'use strict';\n\(sources)\n})(\(settings.compactText));"
  }
}

/// One frame's isolated world, where the script answers questions.
struct World: Hashable {
  let session: String
  /// It can repeat between processes, and so come to mean a world of the page's own.
  let id: Int
  let uniqueID: String
}
