import Documents
import Support
import UITree

/// A screen, read from whatever a user's tool wrote.
package struct Dump: Sendable {
  package let screen: Screen
  package let warnings: [Diagnostic]
  /// For a page that was read in a browser: a JPEG of it, in base 64.
  package var screenshot: String?

  package init(_ tree: Tree, warnings: [Diagnostic] = []) {
    screen = Screen(tree)
    self.warnings = warnings + screen.warnings
  }

  package var tree: Tree { screen.tree }

  /// Reads clean UTF-8.
  package init(text: [UInt8], options: DumpOptions = DumpOptions()) throws {
    try self.init(from: try Detector(format: options.format).screens(in: text), options: options)
  }

  /// Reads the capture that the options choose. One with nothing to say is an error, since it would pass for a quiet
  /// screen.
  package init(from captures: [Capture], options: DumpOptions) throws {
    let index = options.index.map { $0 - 1 } ?? captures.count - 1
    guard captures.indices.contains(index) else {
      throw Diagnostic(
        "there is no capture \(index + 1)", remedy: "it holds \(captures.count.counting("capture")), counted from 1")
    }
    var warnings: [Diagnostic] = []
    if captures.count > 1, options.index == nil {
      let cause = "reading the last of \(captures.count) captures"
      warnings.append(Diagnostic(cause, remedy: "choose another with --index"))
    }
    try self.init(reading: captures[index], options: options, warnings: warnings, mayBeEmpty: false)
  }

  /// Reads a tree that is already parsed, such as the one in an event. A tree of our own format may be empty.
  package init(json: JSON, options: DumpOptions = DumpOptions()) throws {
    guard let capture = try Detector(format: options.format).screens(inDocument: json).last else {
      throw Diagnostic.emptyCapture
    }
    try self.init(reading: capture, options: options, warnings: [], mayBeEmpty: capture.format == .utter)
  }

  /// Reads a tree of our own format, whatever it looks like.
  package init(ownJSON json: JSON) throws {
    try self.init(reading: .native(json), options: DumpOptions(), warnings: [], mayBeEmpty: true)
  }

  package init(page: PageCapture, options: DumpOptions, warnings: [Diagnostic]) throws {
    let capture = Capture(format: .cdp) { _, _ in page.tree }
    try self.init(reading: capture, options: options, warnings: warnings + page.warnings, mayBeEmpty: false)
  }

  private init(reading capture: Capture, options: DumpOptions, warnings: [Diagnostic], mayBeEmpty: Bool) throws {
    var warnings = warnings
    let whole = try capture.read(options, &warnings)
    self.init(try options.within.map(whole.narrowed) ?? whole, warnings: warnings)
    guard mayBeEmpty || !screen.stops.isEmpty else {
      let likelyReason = capture.format == .utter ? self.warnings.first { $0.line != nil } : nil
      throw Diagnostic.emptyCapture.explained(by: likelyReason)
    }
    guard screen.borrowedSize <= Limits.bytes else {
      throw Diagnostic.tooLarge("the text that labels and table headers lend to other elements")
    }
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
