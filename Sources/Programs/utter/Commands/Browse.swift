import Arguments
import Documents
import LibC
import LiveReader
import POSIX
import Support

enum Browse: Command {
  private static let timeToSave: Duration = .milliseconds(60)

  static let usage = Usage(
    "browse", "[TREE]", summary: "Go through a screen or a live page by keyboard.",
    discussion: """
      With --style nvda, jaws, orca or voiceover-mac, the keys are that reader's own, and Insert is pressed before the key \
      that goes with it. In the other styles left and right swipe, and h, k, f, t and Tab go to the next heading, link, \
      form field, table and tab stop. ? lists the keys. A URL, an HTML file, a --browser or an --app can be worked and typed in, \
      unless --within or --wait-for has the page read once. When a file is saved again it is reloaded, and the focused \
      element is said anew.
      """,
    flags: Flag.dump + [.device] + Flag.sound + Flag.wording,
    examples: ["utter browse Examples/Screens/basket.json", "utter browse http://localhost:8000/ --style nvda"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let reader = try InputReader(arguments, for: usage)
    let file = reader.operands[0]
    let settings = try arguments.settings(for: file)
    let loop = try EventLoop()
    var isOver = false
    var fault: (any Error)?
    var suspend = {}
    var watches = [
      try Watch.signals([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP], on: loop) {
        if $0 == SIGTSTP { suspend() } else { isOver = true }
      }
    ]
    let plan = reader.livePlan(for: file, options: settings.dumpOptions, isEager: true)
    let source: any BrowsedSource =
      try plan.map { LivePage(plan: $0, loop: loop) { fault = $0 } }
      ?? StillScreen { try reader.screen(options: settings.dumpOptions) }
    let options = settings.makeReaderOptions(isAttached: plan != nil)
    let session = BrowseSession(reader: try LiveReader(options: options, on: loop), on: loop)
    defer { session.close() }
    let keyboard = try Keyboard()
    suspend = keyboard.suspend

    watches.append(
      Watch(keyboard.descriptor, on: loop) { _ in
        if let keys = keyboard.read() { keys.forEach(session.press) } else { isOver = true }
      })
    // An editor can save in several steps, so the file is read once it has been left alone for a moment.
    let reload = Alarm(on: loop)
    reload.action = { source.reload(in: session) }
    if reader.isFile(file) {
      let real = file.resolvingLinks
      watches.append(
        try Watch.saves(of: real.fileName, in: real.parentFolder, on: loop) {
          reload.deadline = loop.now + timeToSave
        })
    }

    try source.open(in: session)
    withExtendedLifetime(watches) { loop.run { isOver || session.hasQuit || fault != nil } }
    if let fault { throw fault }
    return .fine
  }
}
