import Attach
import Listening
import Navigation
import POSIX
import Support
import TreeFormats
import UITree

/// Where `browse` gets its screen.
protocol BrowsedSource {
  func open(in session: BrowseSession) throws
  /// Called when the source's file is saved again. The focus stays where it was, and is said anew.
  func reload(in session: BrowseSession)
}

/// A dump, or a page that is read once.
struct StillScreen: BrowsedSource {
  private let read: () throws -> Dump
  private let screen: Screen

  /// Reads the screen at once, since it may be on standard input, which the keyboard takes over.
  init(read: @escaping () throws -> Dump) throws {
    self.read = read
    screen = try read().screen
  }

  func open(in session: BrowseSession) {
    Console.complain("\(screen.stops.count.counting("stop")); \(session.advice)")
    session.customRotors = screen.customRotors
    session.submit(.screenChanged(screen, title: nil, target: nil))
  }

  /// A file that is broken leaves the last good screen in place.
  func reload(in session: BrowseSession) {
    do {
      let screen = try read().screen
      session.customRotors = screen.customRotors
      session.submit(.tree(screen))
      session.submit(.repeat)
    } catch {
      Console.complain("\(error)")
      session.announce("The file cannot be read")
    }
  }
}

/// A page that is listened to, and can be acted on.
struct LivePage: BrowsedSource {
  let plan: Attachment.Plan
  let loop: EventLoop
  /// Is told why there is no longer a page.
  let onEnd: (any Error) -> Void

  func open(in session: BrowseSession) throws {
    Console.complain("listening; \(session.advice)")
    try connect(session) {}
  }

  func reload(in session: BrowseSession) {
    session.inspect(\.self) { former in
      do {
        try connect(session) {
          guard let stop = former.stop else { return }
          session.inspect {
            $0.screen.counterpart(of: stop, in: former.screen) ?? $0.screen.nearestStop(to: stop, in: former.screen)
          } then: { found in
            if let found { session.focus(onStop: found) }
          }
        }
      } catch {
        onEnd(error)
      }
    }
  }

  private func connect(_ session: BrowseSession, then completion: @escaping () -> Void) throws {
    session.bridge?.close()
    let bridge = try Bridge(plan, to: session.reader, on: loop)
    bridge.onFault = { [weak session] in session?.announce($0.cause) }
    bridge.onEnd = onEnd
    session.bridge = bridge
    bridge.connect { [weak bridge] fault in
      if let fault { return onEnd(fault) }
      bridge?.leaveDialogsToListener()
      completion()
    }
  }
}
