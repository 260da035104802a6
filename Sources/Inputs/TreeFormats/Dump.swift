import Documents
import Navigation
import Support
import UITree

/// A screen, read from whatever a user's tool wrote.
package struct Dump: Sendable {
  package let screen: Screen
  package private(set) var warnings: [Diagnostic]
  /// For a page that was read in a browser.
  package var screenshot: PageScreenshot?
  /// Whether the part of the screen that was left out has secret text, which a picture of the whole would show.
  private var omitsSecretText = false
  /// Whether something was left out that no node's `unread` tells of.
  package private(set) var hasUnmarkedOmission: Bool = false
  package private(set) var isCatalogue: Bool = false

  package init(_ tree: Tree, warnings: [Diagnostic] = []) {
    screen = Screen(tree)
    self.warnings = warnings
    self.warnings.note(screen.warnings)
  }

  package var tree: Tree { screen.tree }

  /// On the whole screen, even if only a part of it was read.
  package var hasSecretText: Bool { omitsSecretText || tree.root.holdsSecretText }

  /// Reads clean UTF-8.
  package init(text: [UInt8], options: DumpOptions = DumpOptions()) throws {
    try self.init(from: try Detector(options).screens(in: text), options: options, mayBeEmpty: false)
  }

  /// Reads a tree that is already parsed, such as the one in an event. A tree of our own format may be empty.
  package init(json: JSON, options: DumpOptions = DumpOptions()) throws {
    let captures = try Detector(options).screens(inDocument: json)
    try self.init(from: captures, options: options, mayBeEmpty: captures.last?.format == .utter)
  }

  /// Reads a tree of our own format, whatever it looks like.
  package init(ownJSON json: JSON, options: DumpOptions) throws {
    try self.init(reading: .native(json), options: options, warnings: [], mayBeEmpty: true)
  }

  package init(page: Tree, options: DumpOptions, warnings: [Diagnostic]) throws {
    try self.init(
      reading: Capture(format: .cdp) { _, _ in page }, options: options, warnings: warnings, mayBeEmpty: false)
  }

  package init(file: String, options: DumpOptions = DumpOptions()) throws {
    self = try reading(Files.displayName(file)) {
      try Dump(text: try Files.readText(file), options: options.reading(file))
    }
  }

  /// Every capture in clean UTF-8, unless the options choose one.
  package static func all(in text: [UInt8], options: DumpOptions) throws -> [Dump] {
    try all(try Detector(options).screens(in: text), options: options)
  }

  package static func all(_ captures: [Capture], options: DumpOptions) throws -> [Dump] {
    guard captures.count > 1, options.index == nil else {
      return [try Dump(from: captures, options: options, mayBeEmpty: false)]
    }
    return try captures.enumerated().map { index, capture in
      do {
        return try Dump(reading: capture, options: options, warnings: [], mayBeEmpty: false)
      } catch var fault as Diagnostic {
        fault.cause = "capture \(index + 1) of \(captures.count): \(fault.cause)"
        fault.remedy = (fault.remedy.map { $0 + ", or " } ?? "") + "choose one capture with --index"
        throw fault
      }
    }
  }

  /// Reads the capture that the options choose, or else the last.
  private init(from captures: [Capture], options: DumpOptions, mayBeEmpty: Bool) throws {
    let index = options.index.map { $0 - 1 } ?? captures.count - 1
    guard captures.indices.contains(index) else {
      throw Diagnostic(
        "there is no capture \(index + 1)", remedy: "it holds \(captures.count.counting("capture")), counted from 1")
    }
    var warnings: [Diagnostic] = []
    if captures.count > 1, options.index == nil {
      let cause = "reading the last of \(captures.count) captures"
      warnings.append(Diagnostic(cause, remedy: "choose one with --index, or with \"index\" in an event"))
    }
    try self.init(reading: captures[index], options: options, warnings: warnings, mayBeEmpty: mayBeEmpty)
  }

  /// A capture with nothing to say would pass for a quiet screen, so unless it `mayBeEmpty` it is an error.
  private init(reading capture: Capture, options: DumpOptions, warnings: [Diagnostic], mayBeEmpty: Bool) throws {
    var warnings = warnings
    let whole = try capture.read(options, &warnings)
    self.init(try options.part(of: whole), warnings: warnings)
    omitsSecretText = options.within != nil && whole.root.holdsSecretText
    isCatalogue = capture.format == .catalogue
    hasUnmarkedOmission = self.warnings.contains(where: \.isOmission)
    self.warnings.note(options.unreadNodes(of: screen).compactMap { $0.unread?.warning(about: $0) })
    guard mayBeEmpty || isCatalogue || !screen.stops.isEmpty else {
      let misspeltKey = capture.format == .utter ? self.warnings.first { $0.line != nil } : nil
      throw Diagnostic.emptyCapture.explained(by: self.warnings.first(where: \.isOmission) ?? misspeltKey)
    }
    guard screen.borrowedSize <= Limits.bytes else {
      throw Diagnostic.tooLarge("the text that labels and table headers lend to other elements")
    }
  }
}

extension Diagnostic {
  static let emptyCapture = Diagnostic(
    "the capture is empty: it has nothing that a screen reader would say",
    remedy: "check that the app was in front and had drawn its screen, and capture it again")
}
