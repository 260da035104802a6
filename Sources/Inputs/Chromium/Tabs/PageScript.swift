import Documents
import Navigation

/// The scripts that are put in each frame. Their sources are in PageScripts/.
struct PageScript {
  private static let folder = "Sources/Inputs/Chromium/PageScripts/"

  /// The name of the isolated world, its binding and its event. It is random, so that two utters do not share it.
  let world = "utter" + String(UInt64.random(in: .min ... .max), radix: 16)
  /// Whether each change is to be told as it happens.
  let isEager: Bool
  /// For a kiosk, the keys that are kept from the page.
  let keypad: [Keystroke]?

  /// For the isolated world.
  var listener: String {
    joining([
      "elements", "reports", "lines", "regions", "edits", "passwords", "typing", "caret", "focus", "overrides",
      "keypad", "listener",
    ])
  }
  /// For the page's own world.
  var notifyWrapper: String { joining(["notify"]) }

  private func joining(_ names: [String]) -> String {
    let settings: JSON = [
      "world": .string(world), "isEager": .bool(isEager),
      // A key of the number pad is told by its place, before its character is looked for.
      "keypad": keypad.map { JSON(.array($0.sorted { $0.isOnNumpad && !$1.isOnNumpad }.map(\.binding))) },
    ]
    let sources = names.compactMap { builtInFiles[Self.folder + $0 + ".js"] }.joined(separator: "\n")
    return "((settings) => {\n'use strict';\n\(sources)\n})(\(settings.compactText));"
  }
}

extension Keystroke {
  var isOnNumpad: Bool { name?.rawValue.hasPrefix("Numpad") == true }

  /// `Binding` in the script.
  fileprivate var binding: JSON {
    [
      "name": .string(description), "code": .string(isOnNumpad ? name?.rawValue : nil),
      "key": .string(character.map(String.init) ?? name?.rawValue),
      "shift": .bool(name == nil ? nil : modifiers[.shift]),
      "held": JSON(.array(modifiers.members.map { JSON(.string($0.name)) })),
    ]
  }
}

/// One frame's isolated world, where the script answers questions.
struct World: Hashable {
  let session: String
  /// It can repeat between processes, and so come to mean a world of the page's own.
  let id: Int
  let uniqueID: String
}
