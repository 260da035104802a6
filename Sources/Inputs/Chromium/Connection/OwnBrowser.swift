import Documents
import Essentials
import LibC
import POSIX
import Support

/// A headless Chromium that utter has started, with an empty profile. Letting go of it leaves no process and no file.
final class OwnBrowser {
  static let windowSize = (width: 1280, height: 800)

  static let variable = "UTTER_CHROMIUM"
  private static let names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
  private static let options: [String] = [
    "--headless", "--remote-debugging-pipe", "--no-startup-window", "--no-first-run", "--mute-audio",
    "--window-size=\(windowSize.width),\(windowSize.height)",
    "--hide-scrollbars", "--lang=en-US", "--password-store=basic", "--disable-gpu",
    "--disable-dev-shm-usage", "--disable-extensions", "--disable-component-extensions-with-background-pages",
    // Nobody will scroll to a lazy frame.
    "--blink-settings=lazyLoadEnabled=false",
    // Nothing is fetched but what the page asks for.
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings",
    "--disable-domain-reliability", "--disable-breakpad",
    "--disable-features=Translate,OptimizationHints,MediaRouter,AutofillServerCommunication,"
      + "NetworkTimeServiceQuerying,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  ]
  /// Chromium ends when its pipe does. So even if utter is killed outright, this shell is left to remove the folder.
  private static let cleanupScript = #"folder=$1; shift; "$@" 2>"$folder/log"; exec 3<&- 4>&-; cat; rm -rf "$folder""#
  private static let pipeNumbers: (reading: Int32, writing: Int32) = (3, 4)
  /// Chromium makes a socket beneath the folder, and a socket's path is short.
  private static let longestTemporaryFolder = 40

  let devTools: DevTools
  private let folder: String
  private let processes: ProcessGroup
  /// `cleanupScript` waits for this to close, so that the log is still there when Chromium has failed.
  private let lifeline: Descriptor

  /// The first of the `programs` that starts, and is recent enough. If none is, the fault is the first one's.
  static func start(environment: [String: String], cancellation: Descriptor?) throws -> OwnBrowser {
    var faults: [any Error] = []
    for program in try programs(in: environment) {
      do {
        let browser = try OwnBrowser(program, environment: environment)
        browser.devTools.cancellation = cancellation
        try browser.waitUntilReady()
        return browser
      } catch {
        faults.append(error)
      }
    }
    throw faults.first ?? Unavailable.browserHasGone
  }

  private init(_ program: String, environment: [String: String]) throws {
    let (ours, theirs) = try Descriptor.streamPair()
    let (lifeline, scriptsEnd) = try Descriptor.streamPair()
    let temporary = environment["TMPDIR"].flatMap {
      (1...Self.longestTemporaryFolder).contains($0.utf8.count) ? $0 : nil
    }
    folder = try Files.makePrivateFolder(startingWith: (temporary ?? "/tmp").appendingPath("utter-").absolutePath)
    // Chromium will not run as root with its sandbox.
    let options = Self.options + ["--user-data-dir=\(folder)/profile"] + (geteuid() == 0 ? ["--no-sandbox"] : [])
    let confinement = ["TMPDIR": folder, "CHROME_CONFIG_HOME": folder, "GSETTINGS_BACKEND": "memory"]
    do {
      processes = try ProcessGroup(
        "/bin/sh", arguments: ["sh", "-c", Self.cleanupScript, "sh", folder, program] + options,
        environment: environment.merging(confinement) { $1 },
        descriptors: [STDIN_FILENO: scriptsEnd, Self.pipeNumbers.reading: theirs, Self.pipeNumbers.writing: theirs])
    } catch {
      rmdir(folder)
      throw Unavailable("Chromium cannot be started: \(error)", remedy: "check the limits on processes and files")
    }
    self.lifeline = lifeline
    devTools = DevTools(over: ours, framing: PipeFraming())
  }

  deinit {
    processes.end()
    try? FileManager.default.removeItem(atPath: folder)
  }

  /// The program that `UTTER_CHROMIUM` names, or else the browsers on the path. There is at least one.
  static func programs(in environment: [String: String]) throws -> [String] {
    let chosen = environment.unlessEmpty(variable)
    let found = (chosen.map { [$0] } ?? names).compactMap { Files.program(among: [$0], in: environment) }
    guard !found.isEmpty else {
      throw Unavailable(
        chosen.map { "\(variable) names \($0), which is no program" } ?? "a page needs Chromium, and there is none",
        remedy: "install the package chromium, or set \(variable) to a Chromium or Chrome")
    }
    return found
  }

  private func waitUntilReady() throws {
    let version = try? devTools.answer(to: devTools.ask("Browser.getVersion"), within: Timeout.launch)
    guard version != nil else { throw failureToStart() }
    try devTools.requireRecentVersion()
    devTools.tell("Browser.setDownloadBehavior", ["behavior": "deny"])
  }

  private func failureToStart() -> Unavailable {
    let log = String(decoding: (try? Files.read(folder.appendingPath("log"))) ?? [], as: UTF8.self)
    let complaint = log.split(separator: "\n").last {
      $0.contains("FATAL") || $0.contains("sandbox") || !$0.hasPrefix("[")
    }
    return Unavailable(
      "Chromium did not start" + (complaint.map { ": " + String($0).clipped(toBytes: .kilobytes(1)) } ?? ""),
      remedy: log.contains("sandbox")
        ? "utter keeps its sandbox, so install chromium-sandbox, or set \(Self.variable) to a Chrome that has one"
        : "check that chromium --headless works, or set \(Self.variable) to one that does")
  }
}
