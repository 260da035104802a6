import Attach
import Listening
import Navigation
import POSIX
import Support
import TreeFormats
import UITree

/// Where `browse` gets its screen.
protocol BrowsedSource {
  func open(in browser: Browser) throws
  /// Its file has been saved again. The focus stays where it was, and is said anew.
  func reload(in browser: Browser)
}

/// A dump, or a page that is read once.
struct StillScreen: BrowsedSource {
  private let read: () throws -> Dump
  private let screen: Screen

  /// It is read at once, since it may be on standard input, which the keyboard takes over.
  init(read: @escaping () throws -> Dump) throws {
    self.read = read
    screen = try read().screen
  }

  func open(in browser: Browser) {
    Console.complain("\(screen.stops.count.counting("stop")); \(browser.advice)")
    browser.customRotors = screen.customRotors
    browser.submit(.screenChanged(screen, title: nil, target: nil))
  }

  /// A file that is broken leaves the last good screen in place.
  func reload(in browser: Browser) {
    do {
      let screen = try read().screen
      browser.customRotors = screen.customRotors
      browser.submit(.tree(screen))
      browser.submit(.repeat)
    } catch {
      Console.complain("\(error)")
      browser.announce("The file cannot be read")
    }
  }
}

/// A page that is listened to, and can be acted on.
struct LivePage: BrowsedSource {
  let plan: Attachment.Plan
  let loop: EventLoop
  /// Is told why there is no longer a page.
  let onEnd: (any Error) -> Void

  func open(in browser: Browser) throws {
    Console.complain("a live page; \(browser.advice)")
    try connect(browser) {}
  }

  func reload(in browser: Browser) {
    browser.inspect(\.self) { former in
      do {
        try connect(browser) {
          guard let stop = former.stop else { return }
          browser.inspect {
            $0.screen.counterpart(of: stop, in: former.screen) ?? $0.screen.nearestStop(to: stop, in: former.screen)
          } then: { found in
            if let found { browser.focus(onStop: found) }
          }
        }
      } catch {
        onEnd(error)
      }
    }
  }

  private func connect(_ browser: Browser, then completion: @escaping () -> Void) throws {
    browser.bridge?.close()
    let bridge = try Bridge(plan, to: browser.reader, on: loop)
    bridge.onFault = { [weak browser] in browser?.announce($0.cause) }
    bridge.onEnd = onEnd
    browser.bridge = bridge
    bridge.connect { [weak bridge] fault in
      if let fault { return onEnd(fault) }
      bridge?.leaveDialogsToListener()
      completion()
    }
  }
}
