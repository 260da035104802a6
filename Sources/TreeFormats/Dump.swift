import Documents
import UITree

/// A screen, read from whatever a user's tool wrote.
package struct Dump: Sendable {
  package let tree: Tree
  package let screen: Screen
  package let warnings: [Diagnostic]

  package init(_ tree: Tree, warnings: [Diagnostic] = []) {
    self.tree = tree
    screen = Screen(tree)
    self.warnings = warnings + screen.warnings
  }

  /// Reads clean UTF-8. A capture with nothing to say is an error, since it would pass for a quiet screen.
  package init(text: [UInt8], options: DumpOptions = DumpOptions()) throws {
    let found = try Capture.all(in: text)
    let captures = found.filter { options.format == nil || $0.format == options.format }
    guard let last = captures.indices.last else {
      let actual = found.first?.format.rawValue ?? ""
      throw Diagnostic("this is not in the format asked for", remedy: "it looks like \(actual); leave out --format")
    }
    let index = options.index.map { $0 - 1 } ?? last
    guard captures.indices.contains(index) else {
      throw Diagnostic(
        "there is no capture \(index + 1)", remedy: "it holds \(captures.count.counting("capture")), counted from 1")
    }
    var warnings: [Diagnostic] = []
    if captures.count > 1, options.index == nil {
      let cause = "reading the last of \(captures.count) captures"
      warnings.append(Diagnostic(cause, remedy: "choose another with --index"))
    }
    self.init(try captures[index].read(options, &warnings), warnings: warnings)
    guard !screen.stops.isEmpty else { throw Diagnostic.emptyCapture }
  }

  /// Reads a tree that is already parsed, such as the one in an event. A tree of our own format may be empty.
  package init(json: JSON, options: DumpOptions = DumpOptions()) throws {
    let capture = try Capture.all(inDocument: json).last ?? .native(json)
    var warnings: [Diagnostic] = []
    self.init(try capture.read(options, &warnings), warnings: warnings)
    guard capture.format == .utter || !screen.stops.isEmpty else { throw Diagnostic.emptyCapture }
  }

  package init(file: String, options: DumpOptions = DumpOptions()) throws {
    self = try reading(Files.displayName(file)) { try Dump(text: try Files.readText(file), options: options) }
  }
}

extension Diagnostic {
  static let emptyCapture = Diagnostic(
    "the capture is empty: it has nothing that a screen reader would say",
    remedy: "check that the app was in front and had drawn its screen, and capture it again")
}
