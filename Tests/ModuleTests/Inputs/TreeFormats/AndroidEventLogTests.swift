import Foundation
import Regression
import TestSupport
import Testing
import TreeFormats
import Wire

struct AndroidEventLogTests {
  private let log: String

  init() throws {
    log = try String(contentsOfFile: projectPath("Tests/Fixtures/dumps/android-events.log"), encoding: .utf8)
  }

  private func events(in text: String) throws -> [String] {
    let input = try Input(text: try Array(text.utf8).decodedText(), folder: ".", options: DumpOptions())
    guard case .flow(let script) = input else { return [] }
    return try script.entries.map { try $0.readJSON().get().compactText }
  }

  @Test func eachEventThatTalkBackSpeaksBecomesOneOfOurs() throws {
    #expect(
      try events(in: log) == [
        #"{"type":"screenChanged","text":"Beds","at":0}"#,
        #"{"type":"focus","node":{"platform":"android","value":"Name","traits":["textEntry"]},"at":3000}"#,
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
    for line in log.split(separator: "\n") where line.contains("quince") {
      for end in line.indices { #expect(!((try? events(in: String(line[..<end]))) ?? []).joined().contains("qui")) }
    }
  }

  @Test func aTreeThatQuotesAnEventIsStillATree() throws {
    #expect(try texts(#"{"label": "EventType: TYPE_ANNOUNCEMENT; EventTime: 1"}"#).count == 1)
    #expect(try texts(#"label: "EventType: TYPE_ANNOUNCEMENT; EventTime: 1""#).count == 1)
  }
}
