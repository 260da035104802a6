import Support
import TestSupport
import Testing

@testable import Chromium

struct BrowserAddressTests {
  @Test(arguments: [
    ("9222", "localhost 9222"), ("127.0.0.1:80", "127.0.0.1 80"), ("HTTP://[::1]:9/json", "::1 9"),
    ("ws://box:5/devtools/browser/a?key=b", "box 5 /devtools/browser/a?key=b"), ("ws://box:5/devtools/page/a", "box 5"),
  ])
  func eachFormNamesAServer(written: String, expected: String) throws {
    let endpoint = try BrowserAddress(written).endpoint()
    #expect([endpoint.host, "\(endpoint.port)", endpoint.path].compactMap(\.self).joined(separator: " ") == expected)
  }

  @Test func aProfileNamesThePortThatItHasNow() throws {
    let profile = try Folder()
    let address = try BrowserAddress(profile.path)
    #expect(throws: Unavailable.self) { try address.endpoint() }
    try profile.write("4321\r\n/devtools/browser/a", to: "DevToolsActivePort")
    #expect(try (address.endpoint().port, address.endpoint().path) == (4321, "/devtools/browser/a"))
  }

  @Test func aMessageLeavesOutWhatCouldBeAKey() throws {
    #expect(try BrowserAddress("ws://me:sesame@box:5/x?token=sesame").name == "box:5")
  }

  @Test(arguments: ["0", "70000", "wss://box:5", "https://box", "http://", "99999999999999999999"])
  func whatCannotBeABrowserIsRefused(written: String) {
    #expect(throws: Diagnostic.self) { try BrowserAddress(written) }
  }
}
