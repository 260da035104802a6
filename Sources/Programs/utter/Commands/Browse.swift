import Arguments
import Documents
import Glibc
import LiveReader
import POSIX
import Support

enum Browse: Command {
  private static let timeToSave: Duration = .milliseconds(60)

  static let usage = Usage(
    "browse", "[TREE]", summary: "Swipe through a screen by keyboard.",
    discussion: """
      Left and right swipe, up and down move by the rotor, and ? lists the other keys. When the file is saved again it \
      is reloaded, and the focused element is said anew.
      """,
    flags: Flag.dump + [.device] + Flag.sound + Flag.wording, examples: ["utter browse Examples/Screens/basket.json"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let reader = try InputReader(arguments, for: usage)
    let file = reader.operands[0]
    let settings = try arguments.settings(for: file)
    let loop = try EventLoop()
    var isOver = false
    var suspend = {}
    var watches = [
      try Watch.signals([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP], on: loop) {
        if $0 == SIGTSTP { suspend() } else { isOver = true }
      }
    ]
    let dump = try reader.screen(options: settings.dumpOptions)
    let browser = Browser(
      reader: try LiveReader(options: settings.makeReaderOptions(), on: loop))
    let keyboard = try Keyboard()
    suspend = keyboard.suspend

    watches.append(
      Watch(keyboard.descriptor, on: loop) { _ in
        let goesOn = keyboard.read()?.allSatisfy(browser.press) ?? false
        isOver = isOver || !goesOn
      })
    // An editor can save in several steps, so the file is read once it has been left alone for a moment.
    let reload = Alarm(on: loop)
    reload.action = { browser.reload(Result { try reader.screen(options: settings.dumpOptions) }) }
    if reader.isFile(file) {
      let real = file.resolvingLinks
      watches.append(
        try Watch.saves(of: real.fileName, in: real.parentFolder, on: loop) {
          reload.deadline = loop.now + timeToSave
        })
    }

    Console.complain("\(dump.screen.stops.count.counting("stop")); arrows move, ? lists the keys, q quits")
    browser.open(dump)
    withExtendedLifetime(watches) { loop.run { isOver } }
    browser.reader.shutDown()
    return .fine
  }
}
