import Documents
import Phrasing
import Regression
import Replay
import ScreenReader
import Settings
import SpokenText
import TestSupport
import TreeFormats
import UITree
import Wire

/// The built-in settings, with any flags.
func settings(_ flags: [Option: String] = [:]) throws -> Settings {
  var configuration = Configuration(environment: [:])
  configuration.flags = flags.map { ($0, $1, $0.rawValue) }
  return try configuration.settings(projectFile: nil)
}

extension Folder {
  /// The settings of a project in this folder, with nothing from the environment.
  func projectSettings() throws -> Settings { try Configuration(environment: [:]).settings(for: path) }
}

private let standardOptions = Result { try settings().makeReaderOptions() }

func options() throws -> ScreenReader.Options { try standardOptions.get() }

func dump(_ text: String) throws -> Dump { try Dump(text: try Array(text.utf8).decodedText()) }

func descriptions(_ dump: Dump, style: Style? = nil) throws -> [Description] {
  var composer = try options().composer
  composer.styles = style.map { [$0] } ?? []
  return composer.read(dump.screen).map(\.description)
}

func texts(_ tree: String, style: Style? = nil) throws -> [String] {
  try descriptions(try dump(tree), style: style).map(\.utterance.text)
}

func spoken(_ text: String, label: String? = nil, language: String = "en-US", sayAs: SayAs? = nil) throws -> String {
  try options().composer.verbalizer.words(
    for: RichText(text).defaulting(sayAs: sayAs), label: label.map { RichText($0) }, language: language
  ).shown
}

func eventLines(_ script: String) -> [EventLine] {
  Array(Script(text: Array(script.utf8), folder: ".").lines(options: DumpOptions()))
}

/// Replays a script, with a pause after each event unless `isPaced` is off.
func heard(_ script: String, isPaced: Bool = true) throws -> [String] {
  Replay(eventLines(script), options: try options(), isPaced: isPaced).heard
}

/// The description of what `body` throws.
func fault(_ body: () throws -> Any) -> String {
  do { _ = try body() } catch { return "\(error)" }
  return "nothing was thrown"
}

/// What a style says of a tree, step by step.
func steps(of tree: String, in style: Style, by rotor: String = "element") throws -> [String] {
  var composer = try options().composer
  composer.styles = [style]
  let screen = try dump(tree).screen
  return composer.read(screen, by: screen.resolved(.named(rotor))).map(\.description.utterance.text)
}

/// A page of these nodes, in utter's own format.
func page(_ nodes: String) -> String { "{platform: web, children: [\(nodes)]}" }

/// The script in a text, or its last capture.
func lastInput(in text: String, options: DumpOptions = DumpOptions()) throws -> Input {
  let all = try Input.all(in: try Array(text.utf8).decodedText(), folder: ".", options: options)
  return all[all.count - 1]
}
