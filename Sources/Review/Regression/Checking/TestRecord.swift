import Documents
import Support
import TreeFormats
import UITree

/// What `attach --keep` leaves of one test for the suite's report: its recording, and the screens that it asked about.
///
/// The same release writes and reads it, within one run of the tests.
package struct TestRecord: Sendable {
  package struct Screen: Sendable {
    package let name: String
    fileprivate let file: String
    /// The snapshot that it failed to match, if it did.
    package let failedSnapshot: String?
    fileprivate let screenshot: PageScreenshot?

    package func dump(options: DumpOptions) throws -> Dump {
      var options = options
      (options.within, options.readiness) = (nil, .always)
      var dump = try Dump(file: file, options: options)
      dump.screenshot = screenshot
      return dump
    }
  }

  private static let fileName = "record.json"

  private let folder: String
  /// Where the search for utter.yaml begins.
  package let project: String
  /// The flags of `attach` that bear on the words.
  package let flags: [String]
  package let recording: String
  /// The snapshots that the flow failed to match, when it was last checked against each.
  package private(set) var failedFlowSnapshots: [String] = []
  package private(set) var screens: [Screen] = []

  package init(in folder: String, recording: String, flags: [String]) {
    (self.folder, project, self.recording, self.flags) = (folder, ".".absolutePath, recording.absolutePath, flags)
  }

  package init(keptIn folder: String) throws {
    let path = folder.appendingPath(Self.fileName)
    let json = try reading(path) { try JSONParser.parse(try Files.read(path)) }
    self.folder = folder
    (project, recording) = (json["project"]?.string ?? ".", json["recording"]?.string ?? "")
    flags = json["flags"]?.asList.compactMap(\.string) ?? []
    failedFlowSnapshots = json["flowSnapshots"]?.asList.compactMap(\.string) ?? []
    screens = (json["screens"]?.asList ?? []).map { screen in
      let frame = Frame(screen["frame"]?.asList.compactMap(\.double) ?? [])
      return Screen(
        name: screen["name"]?.string ?? "", file: screen["file"]?.string ?? "",
        failedSnapshot: screen["snapshot"]?.string,
        screenshot: screen["screenshot"]?.string.flatMap { jpeg in
          frame.map { PageScreenshot(base64JPEG: jpeg, frame: $0) }
        })
    }
  }

  /// A screen that is checked and then audited is kept once.
  package mutating func add(_ tree: Tree, named name: String?, screenshot: PageScreenshot?, failing snapshot: String?)
    throws
  {
    let text = tree.json.compactText
    let file = folder.absolutePath.appendingPath(text.digest + ".json")
    guard snapshot != nil || !screens.contains(where: { $0.file == file }) else { return }
    screens.removeAll { $0.file == file && $0.failedSnapshot == nil }
    try Files.write(text.utf8, to: file)
    screens.append(
      Screen(name: name ?? "audit", file: file, failedSnapshot: snapshot?.absolutePath, screenshot: screenshot))
  }

  package mutating func noteFlowCheck(against snapshot: String, passes: Bool) {
    failedFlowSnapshots.removeAll { $0 == snapshot.absolutePath }
    if !passes { failedFlowSnapshots.append(snapshot.absolutePath) }
  }

  package func save() throws {
    let screens = screens.map { screen -> JSON in
      [
        "name": .string(screen.name), "file": .string(screen.file), "snapshot": .string(screen.failedSnapshot),
        "screenshot": .string(screen.screenshot?.base64JPEG), "frame": screen.screenshot?.frame.json,
      ]
    }
    let json: JSON = [
      "project": .string(project), "flags": .list(flags.map(JSON.string)), "recording": .string(recording),
      "flowSnapshots": .list(failedFlowSnapshots.map(JSON.string)), "screens": .list(screens),
    ]
    try Files.makeFolder(folder)
    try Files.write(json.compactText.utf8, to: folder.appendingPath(Self.fileName))
  }
}
