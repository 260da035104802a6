import Navigation
import Phrasing
import Support

/// A screen or a flow, as the page shows it.
protocol SubjectView {
  var subject: Subject { get }
  var entry: Entry { get }
  /// Those of the subject's `wordings` that it has an element for.
  var wordingTargets: Set<String> { get }
  /// What stands beside the speech, in any style.
  var picture: HTML? { get }

  func speech(by reader: Reader, clips: inout Clips) -> HTML
}

extension SubjectView {
  /// Its frame, and then its speech in each style, for the script to put together.
  func blocks(for entry: Entry, clips: inout Clips) -> [HTML] {
    let (readers, address) = (subject.readers, entry.address)
    let choices = readers.map { #"<option value="\#($0.style.name)">\#($0.style.title)</option>"# as HTML }
    let changes = readers.first.flatMap { ChangesView(changes: entry.changes, reader: $0).markup(clips: &clips) }
    let failure = entry.failure.map { message -> HTML in
      let lines = message.split(separator: "\n").map { "\(String($0))" as HTML }
      return #"<section class="card"><h2>Why it failed</h2><pre>\#(lines)</pre></section>"#
    }
    let frame: HTML = """
      <header class="subject"><h1 tabindex="-1" dir="auto">\(entry.title)</h1>
      <p class="quiet"><span class="path">\(entry.file)</span> \(entry.badges)</p></header>
      <div class="tools"><button class="all">Play all</button>
      <label>Screen reader<select class="style">\(choices)</select></label>
      <span class="steps"><a class="previous">Previous entry</a> <a class="next">Next entry</a></span></div>
      \(failure)\(changes)
      <section class="card"><h2>What is heard</h2>
      <p class="quiet keys">On a play button, the up and down arrows play its neighbours, and Escape stops the sound.</p>
      <p class="finding silent" hidden>Some of this has no sound. For that of a style, name it when making the report, \
      as in --style all.</p>
      <div class="screen">\(picture)<div class="heard"></div></div></section>
      """
    return [frame.stored(as: #"data-of="\#(address)""#)]
      + readers.map {
        speech(by: $0, clips: &clips).stored(as: #"data-of="\#(address)" data-style="\#($0.style.name)""#)
      }
  }
}

extension Style {
  fileprivate var title: String {
    switch self {
    case .aria: "ARIA’s own terms"
    case .nvda: "NVDA"
    case .jaws: "JAWS"
    case .voiceoverMac: "VoiceOver on macOS"
    case .orca: "Orca"
    case .voiceover: "VoiceOver on iOS"
    case .talkback: "TalkBack"
    }
  }
}
