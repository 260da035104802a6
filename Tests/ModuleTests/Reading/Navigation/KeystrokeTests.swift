import Navigation
import Support
import TestSupport
import Testing

struct KeystrokeTests {
  @Test(arguments: [
    ("Control+Alt+ArrowDown", "Control+Alt+ArrowDown"), ("Shift+Insert+Tab", "Insert+Shift+Tab"), ("H", "Shift+h"),
    ("Shift+KeyH", "Shift+h"), ("?", "Shift+/"), ("Control++", "Control+Shift+="), ("Digit1", "1"), (" ", "Space"),
    ("ControlOrMeta+a", "Control+a"), ("CapsLock+t", "Insert+t"), ("ShiftLeft", "Shift"), ("é", "é"),
  ])
  func aKeyHasOneNameHoweverItIsWritten(written: String, name: String) throws {
    #expect(try Keystroke(parsing: written).description == name)
    #expect(try Keystroke(parsing: name) == Keystroke(parsing: written))
  }

  @Test(arguments: [("ArowDown", "ArrowDown"), ("Down", "ArrowDown"), ("Ctrl+a", "Control"), ("NVDA+t", "Insert")])
  func anUnknownKeyNamesTheNearest(written: String, nearest: String) {
    #expect(fault { try Keystroke(parsing: written) }.hasSuffix(#"did you mean "\#(nearest)"?"#))
  }

  @Test(arguments: ["", "Control+", "+a", "hello there"])
  func whatIsNoKeyIsRefused(written: String) { #expect(fault { try Keystroke(parsing: written) }.contains("unknown")) }

  @Test func onlyAKeyWithoutControlOrAltTypes() throws {
    let typed = try ["a", "A", "Shift+1", "Space", "Numpad4", "Control+a", "Tab"].map {
      try Keystroke(parsing: $0).typed
    }
    #expect(typed == ["a", "A", "!", " ", "4", nil, nil])
  }
}
