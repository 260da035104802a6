import POSIX
import Support

/// A running program as a user names it.
package enum AppName: Sendable {
  case name(String)
  case process(Int)

  package init(_ written: String) { self = Int(written).map(AppName.process) ?? .name(written) }
}

/// The accessibility bus, with the registry that lists its programs.
///
/// `org.a11y.Status.IsEnabled` is left alone, since a desktop stores it, and it would outlive utter.
struct Desktop {
  private struct Program {
    let root: Reference
    /// `nil` if the program does not answer.
    let name: String?
    let process: Int?

    func goes(by wanted: AppName) -> Bool {
      switch wanted {
      case .name(let text): name?.lowercased() == text.lowercased()
      case .process(let number): process == number
      }
    }
  }

  static let registry = "org.a11y.atspi.Registry"

  let bus: Bus

  init(environment: [String: String], cancellation: Descriptor? = nil) throws {
    do {
      let given = environment.unlessEmpty("AT_SPI_BUS_ADDRESS")
      bus = try Bus(at: given ?? Self.address(environment: environment, cancellation: cancellation))
      bus.cancellation = cancellation
      guard try bus.ask(Reference.root(of: Self.registry).children).first != nil else { throw Bus.Ended() }
    } catch is Bus.Ended {
      throw Unavailable.noAccessibilityBus
    }
  }

  /// Programs send only the signals that somebody has registered for. The registry forgets them with the connection.
  func subscribe() throws {
    let rules = ["Object", "Window", "Document"].map { "interface='org.a11y.atspi.Event.\($0)'" }
    let matches = (rules + ["member='NameOwnerChanged',arg2=''"]).map {
      Reference.bus.call("AddMatch", of: Reference.bus.owner, .text("type='signal'," + $0))
    }
    let registry = Reference(owner: Self.registry, path: "/org/a11y/atspi/registry")
    let registrations = Change.events.map {
      registry.call("RegisterEvent", of: Self.registry, .text($0), .noTexts, .text(""))
    }
    guard try bus.ask(matches + registrations).allSatisfy({ !$0.isSilence }) else {
      throw Unavailable.noAccessibilityBus
    }
  }

  /// The root of each program.
  func roots() throws -> [Reference] { try bus.ask(Reference.root(of: Self.registry).children).references }

  /// The root of a program, once that has a window.
  func find(_ wanted: AppName) throws -> Reference {
    let deadline = Instant.now + Timeout.window
    while true {
      let all = try programs()
      let matches = all.filter { $0.goes(by: wanted) }
      guard matches.count < 2 else {
        let processes = matches.compactMap(\.process).sorted().map(String.init).joined(separator: ", ")
        throw Diagnostic(
          "\(matches.count) programs are called", quoting: matches[0].name,
          remedy: "give --app one of their process ids: \(processes)")
      }
      if let root = matches.first?.root, try !bus.ask([root.children], timeout: Timeout.brief)[0].references.isEmpty {
        return root
      }
      guard Instant.now < deadline else { throw Self.absence(of: wanted, among: all) }
      try bus.wait(within: Timeout.retry) { false }
    }
  }

  private func programs() throws -> [Program] {
    let roots = try roots()
    let names = try bus.ask(roots.map { $0.property("Name", of: Interface.accessible) }, timeout: Timeout.brief)
    let processes = try bus.ask(
      roots.map { Reference.bus.call("GetConnectionUnixProcessID", of: Reference.bus.owner, .text($0.owner)) })
    return roots.indices.filter { !names[$0].isOfAbsence }.map {
      Program(root: roots[$0], name: names[$0].first?.text, process: processes[$0].first?.integer)
    }
  }

  private static func address(environment: [String: String], cancellation: Descriptor?) throws -> String {
    let usual = environment["XDG_RUNTIME_DIR"].map { "unix:path=\($0)/bus" }
    guard let address = environment["DBUS_SESSION_BUS_ADDRESS"] ?? usual else { throw Unavailable.noSessionBus }
    let answer: Answer
    do {
      let session = try Bus(at: address)
      session.cancellation = cancellation
      answer = try session.ask(
        Reference(owner: "org.a11y.Bus", path: "/org/a11y/bus").call("GetAddress", of: "org.a11y.Bus"))
    } catch is Bus.Ended {
      throw Unavailable.noSessionBus
    }
    guard let found = answer.first?.text else { throw Unavailable.noAccessibilityBus }
    return found
  }

  private static func absence(of wanted: AppName, among all: [Program]) -> Diagnostic {
    let waited = "after \(Timeout.window.inWholeSeconds)"
    if let found = all.first(where: { $0.goes(by: wanted) }) {
      return found.name == nil ? .notAnswering : Diagnostic("\(waited), the app has no window", remedy: "open one")
    }
    let listed = all.map { "\($0.name ?? "one that does not answer") (\($0.process.map(String.init) ?? "?"))" }
    let remedy =
      (listed.isEmpty ? "" : "name one of \(listed.sorted().joined(separator: ", ")), or ")
      + "start it on this desktop: Qt needs QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1, Firefox GNOME_ACCESSIBILITY=1, and "
      + "GTK that NO_AT_BRIDGE and GTK_A11Y are unset"
    return switch wanted {
    case .name(let name): Diagnostic("\(waited), no program is called", quoting: name, remedy: remedy)
    case .process(let number):
      Diagnostic("\(waited), process \(number) is not on the accessibility bus", remedy: remedy)
    }
  }
}

extension Unavailable {
  fileprivate static let noSessionBus = Unavailable(
    "there is no D-Bus session, so no desktop app can be heard",
    remedy: "run utter on the app's desktop, or start both under dbus-run-session")
  fileprivate static let noAccessibilityBus = Unavailable(
    "the desktop has no accessibility bus", remedy: "install the package at-spi2-core, and check DISPLAY")
}

extension Diagnostic {
  static let notAnswering = Diagnostic(
    "the app has not answered for \(Timeout.answer.inWholeSeconds)", remedy: "see whether it hangs")
}

/// Turns a failure of the bus or of a program into an error for the user. `noun` is what the message calls the source.
func explain(_ error: any Error, of noun: String) -> any Error {
  switch error {
  case WidgetCache.Failure.silence: return Diagnostic.notAnswering
  case is WidgetCache.Failure, is Bus.Ended: return Unavailable.hasGone(noun)
  default: return error
  }
}
