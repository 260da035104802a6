import Audit
import Phrasing
import Regression
import ScreenReader
import TreeFormats
import UITree
import Wire

/// A screen or a flow, with all that is known of it.
package struct Subject: Sendable {
  let file: String
  let input: Input
  let options: ScreenReader.Options
  let auditor: Auditor
  let wordings: Wordings
  let findings: [Finding]
  /// How the input compares with its snapshot, if it is checked against one.
  let outcome: Check.Outcome?
  /// Present if the subject comes from a test.
  package var test: Test?

  package struct Test: Sendable {
    let title: String
    /// The runner's own message.
    let failure: String?

    package init(title: String, failure: String?) { (self.title, self.failure) = (title, failure) }
  }

  package init(
    file: String, input: Input, options: ScreenReader.Options, auditor: Auditor, wordings: Wordings,
    findings: [Finding], outcome: Check.Outcome?
  ) {
    self.file = file
    self.input = input
    self.options = options
    self.auditor = auditor
    self.wordings = wordings
    self.outcome = outcome
    self.findings = findings
  }

  /// In each style that was asked for, and then in the others that its platform has. A test has one reader's keys.
  var readers: [Reader] {
    let (named, platform) = (options.composer.styles, platform)
    let asked = named.isEmpty ? [Style(for: platform)] : named
    let isNativeApp = platform == .ios || platform == .android
    let offered = test != nil || input.isCatalogue ? [] : isNativeApp ? [.voiceover, .talkback] : Style.allCases
    let others = offered.filter { !asked.contains($0) }
    return (asked + others).map { style in
      var options = options
      options.composer.styles = [style]
      return Reader(style: style, options: options, isAskedFor: asked.contains(style))
    }
  }

  private var platform: Platform? {
    switch input {
    case .screen(let dump):
      return dump.screen.platform
    case .flow(let script):
      for line in script.lines(options: auditor.dumpOptions) {
        if let screen = line.request.validEvent?.screen { return screen.platform }
      }
      return nil
    }
  }
}

/// One style of a subject.
struct Reader {
  let style: Style
  let options: ScreenReader.Options
  let isAskedFor: Bool

  func playbacks(of description: Description) -> [Playback] {
    [Playback(utterance: description.utterance, voice: options.voice)]
      + (description.hint.map { [Playback(utterance: $0, voice: options.voice.saying(.hint))] } ?? [])
  }
}
