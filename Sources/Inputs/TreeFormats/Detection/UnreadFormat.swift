import Support

/// A format that utter can tell and does not read, and the way to get one that it does.
struct UnreadFormat {
  /// A file shows what it is well before this.
  private static let bytesExamined = Int.megabytes(1)
  private static let onAndroid = "capture the screen with: adb exec-out uiautomator dump /dev/tty"
  private static let onPhone = "capture the screen with uiautomator on Android, or with idb on iOS"
  private static let onDesktop =
    "for a web page or an Electron app, use utter read --browser; otherwise write a tree of utter's own"

  static let maestro = UnreadFormat(
    name: "Maestro's hierarchy", remedy: onPhone,
    signs: [
      ["\"attributes\"", "\"children\"", "\"bounds\""], ["\"attributes\"", "\"accessibilityText\""],
      ["element_num,depth,attributes"],
    ])
  static let macOS = UnreadFormat(
    name: "a macOS accessibility tree", remedy: onDesktop, signs: [["AXWindow"], ["AXApplication", "AXMenuBar"]])
  private static let all = [
    maestro,
    UnreadFormat(name: "Espresso's view hierarchy", remedy: onAndroid, signs: [["+>", "{id=", "visibility="]]),
    UnreadFormat(
      name: "Detox's view hierarchy", remedy: onPhone, signs: [["<ViewHierarchy"], ["<UIWindow: 0x", "frame = ("]]),
    UnreadFormat(
      name: "DroidBot's state", remedy: onAndroid,
      signs: [["\"views\"", "\"foreground_activity\""], ["\"views\"", "\"temp_id\""]]),
    UnreadFormat(
      name: "a Windows UI Automation tree", remedy: onDesktop,
      signs: [
        ["AutomationId", "ControlType"], ["automation_id", "control_type"], ["Control Identifiers:", "child_window("],
      ]),
    macOS,
    UnreadFormat(
      name: "XLIFF", remedy: "give the catalogue that it was exported from", signs: [["<xliff ", "<trans-unit"]]),
    UnreadFormat(
      name: "Puppeteer's snapshot as JavaScript prints it", remedy: "write it with JSON.stringify",
      signs: [["role: '", "WebArea'"], ["Object {", "WebArea\""]]),
  ]

  let name: String
  let remedy: String
  /// A file is in this format if it has every text of any one of these lists.
  let signs: [[String]]

  var refusal: Diagnostic { Diagnostic("this is \(name), which utter does not read", remedy: remedy) }

  static func refusal(of text: [UInt8]) -> Diagnostic? {
    let start = Array(text.prefix(bytesExamined))
    // Only a tree of our own has these, and its labels can quote anything.
    guard ["\"traits\"", "traits:", "children:\n"].allSatisfy({ start.offset(of: $0) == nil }) else { return nil }
    return all.first { format in format.signs.contains { $0.allSatisfy { start.offset(of: $0) != nil } } }?.refusal
  }
}
