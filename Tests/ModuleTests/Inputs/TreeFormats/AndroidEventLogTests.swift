import Foundation
import Regression
import TestSupport
import Testing
import TreeFormats
import Wire

struct AndroidEventLogTests {
  private let log: String

  init() throws {
    log = try String(contentsOfFile: projectPath("Tests/Fixtures/android-events.log"), encoding: .utf8)
  }

  private func events(in text: String) throws -> [String] {
    let input = try lastInput(in: text)
    guard case .flow(let script) = input else { return [] }
    return try script.entries.map { try $0.readJSON().get().compactText }
  }

  @Test func eachEventThatTalkBackSpeaksBecomesOneOfOurs() throws {
    #expect(
      try events(in: log) == [
        #"{"type":"screenChanged","text":"Beds","at":0}"#,
        #"{"type":"focus","node":{"platform":"android","label":"Name","traits":["textEntry"]},"at":3000}"#,
        #"{"type":"typed","text":"k","at":9000}"#,
        #"{"type":"focus","node":{"platform":"android","label":"Shed lock","value":"••••••","traits":["textEntry","secureTextField"]},"at":11000}"#,
        #"{"type":"typed","text":"•","at":18000}"#,
        #"{"type":"focus","node":{"platform":"android","label":"Netted","traits":["checkbox","checked"]},"at":20000}"#,
        #"{"type":"announcement","text":"Saved; two beds\nare free","queue":true,"priority":"high","at":26000}"#,
        #"{"type":"announcement","text":"Copied","queue":true,"priority":"high","at":26100}"#,
      ])
  }

  @Test(arguments: ["03-14 09:26:53.589  41  57 V Service : ", "V/Service(  41): "])
  func aLogsPrefixesAndOtherLinesChangeNothing(prefix: String) throws {
    let lines =
      ["--------- beginning of main", "Started {"] + log.split(separator: "\n").map { prefix + $0 } + ["Stopped"]
    #expect(try events(in: "\u{FEFF}" + lines.joined(separator: "\r\n")) == events(in: log))
  }

  @Test func noCutOfALineLetsAPasswordOut() throws {
    #expect(log.contains("quince"))
    for line in log.split(separator: "\n") where line.contains("quince") {
      for end in line.indices { #expect(!((try? events(in: String(line[..<end]))) ?? []).joined().contains("qui")) }
    }
  }

  private func event(_ type: String, _ text: String, more: String = "Password: false", time: Int = 5) -> String {
    "EventType: TYPE_\(type); EventTime: \(time); Action: 0 [ ClassName: a.PinView; Text: [\(text)]; "
      + "ContentDescription: \(text); ItemCount: -1; \(more); FromIndex: 1; ToIndex: -1 ]; recordCount: 0\n"
  }

  @Test(
    arguments: ["ANNOUNCEMENT", "WINDOW_STATE_CHANGED", "VIEW_FOCUSED", "VIEW_TEXT_CHANGED"],
    ["quince", "quince password", "a\n{quince"])
  func noEventAboutAPasswordSaysIt(type: String, secret: String) throws {
    let said = try events(in: event(type, secret, more: "Password: true") + event("ANNOUNCEMENT", "Saved"))
    #expect(!said.joined().contains("quince") && said.last?.contains("Saved") == true)
  }

  @Test func anotherProcesssLineIsNoPartOfAnEvent() throws {
    let lines = event("ANNOUNCEMENT", "Two\nbeds").split(separator: "\n").map { "I/Garden: " + $0 }
    #expect(try events(in: lines.joined(separator: "\nD/Keys: quince\n")).joined().contains(#""Two\nbeds""#))
  }

  @Test func anEventWithNoTimeHasTheLogs() throws {
    let lines = ["09:26:53.500", "09:27:01.000"].map { "03-14 \($0) " + event("ANNOUNCEMENT", "Saved", time: 0) }
    #expect(try events(in: lines.joined()).last?.hasSuffix(#""at":7500}"#) == true)
  }

  @Test func aCountPastTheEndOfItsTextIsHarmless() throws {
    let typing = event("VIEW_TEXT_CHANGED", "ab", more: "Password: false; AddedCount: \(Int.max)").replacing(
      "PinView", with: "EditText")
    #expect(try events(in: typing) == [#"{"type":"typed","text":"b","at":0}"#])
  }

  @Test func anEventInTheNoiseAroundADumpOrAScriptIsOnlyNoise() throws {
    let noise = "12:00:00 " + event("ANNOUNCEMENT", "Saved").replacing("; recordCount: 0", with: "")
    #expect(try events(in: noise + #"<hierarchy><node text="Kale"/></hierarchy>"#) == [])
    #expect(try events(in: noise + #"{"type": "stop"}"#) == [#"{"type":"stop"}"#])
  }

  @Test func aLogWithNothingToSayIsRefused() {
    #expect(fault { try events(in: event("VIEW_SCROLLED", "")) }.contains("no events that are spoken"))
  }

  @Test func aTreeThatQuotesAnEventIsStillATree() throws {
    #expect(try texts(#"{"label": "EventType: TYPE_ANNOUNCEMENT; EventTime: 1"}"#).count == 1)
    #expect(try texts(#"label: "EventType: TYPE_ANNOUNCEMENT; EventTime: 1""#).count == 1)
  }
}
