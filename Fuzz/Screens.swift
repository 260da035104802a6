import Documents
import Navigation
import Regression
import Replay
import ScreenReader
import Support
import TreeFormats
import Wire

// Trees, catalogues and scripts.

private let page = try? Dump(file: "Tests/Fixtures/version-2/page.json")

func readDump(_ text: [UInt8]) throws {
  let dump = try Dump(text: text)
  _ = (try? transcriber.snapshot(of: [.screen(dump)]), auditor.findings(on: dump.screen), dump.tree.json.indentedText)
}

func readCatalogue(_ text: [UInt8]) throws {
  guard let input = try Input.all(in: text, folder: "/nonexistent", options: standardSettings.dumpOptions).last else {
    return
  }
  _ = (try? transcriber.snapshot(of: [input]), try? auditor.audit(input))
}

func replay(_ text: [UInt8]) {
  let script = Script(text: text, folder: "/nonexistent")
  _ = Replay(script.lines(options: DumpOptions()), options: readers.chosen(by: text))
  for input in (try? Input.all(in: text, folder: "/nonexistent", options: DumpOptions())) ?? [] {
    _ = try? auditor.audit(input)
  }
}

/// Each word is a key, which is pressed on one page.
func pressKeys(_ text: [UInt8]) {
  guard let page else { fatalError("the page is missing: run from the project's root") }
  var reader = ScreenReader(readers.chosen(by: text))
  let keys = text.string.split(separator: " ").compactMap { try? Keystroke(parsing: String($0)) }
  let events = [Event.screenChanged(page.screen, title: nil, target: nil)] + keys.map { .key($0, isLive: false) }
  for (number, event) in events.enumerated() {
    _ = reader.handle(Request(event), as: RequestID(client: 1, number: number), at: .zero)
  }
}

func requireOneReading(of text: [UInt8]) {
  for format in [nil, Format.allCases.chosen(by: text)] { requireOneReading(of: text, as: format) }
}

/// Whatever `check` takes for a screen, `read` takes for the same screen, and what one refuses the other does.
private func requireOneReading(of text: [UInt8], as format: Format?) {
  let options = DumpOptions(format: format)
  let read = try? Dump(text: text, options: options)
  switch (try? Input.all(in: text, folder: "/nonexistent", options: options))?.last {
  case .screen(let checked): precondition(checked.tree == read?.tree)
  // `check` reads the earlier captures too, and refuses the file for a fault in any.
  case nil: precondition(read == nil || read?.warnings.contains { $0.cause.hasPrefix("reading the last") } == true)
  case .flow: break
  }
}
