import Foundation
import LibC
import POSIX
import Testing

extension HeavyTests {
  /// Large inputs, under caps that a linear cost is far within and a quadratic one far beyond.
  @Suite(.serialized)
  struct LimitTests {
    private static let count = 20_000

    private static func list(_ item: (Int) -> String, separator: String = ",") -> String {
      (0..<count).map(item).joined(separator: separator)
    }

    private static func flow(_ event: (Int) -> String, separator: String = "\n") -> String {
      #"{"type": "tree", "tree": [\#(list { #"{"id": "r\#($0)", "label": "Row \#($0)"}"# })]}"# + "\n"
        + list(event, separator: separator)
    }

    enum Shape: CaseIterable {
      case typing, values, changingLabels, labelTargets, absentRotor, eventsOnOneLine, sharedActions, lentActions
      case lentContent, privateContent, tallHeaders, crowdedCell

      var input: String {
        switch self {
        case .typing: flow { _ in #"{"type": "typed", "text": "k"}"# }
        case .values: flow { #"{"type": "valueChanged", "target": "r\#($0)", "value": "v"}"# }
        case .changingLabels:
          #"{"type": "tree", "tree": [{"grouping": "combine", "children": [{"id": "n", "value": 0}]}, \#(list { #"{"label": "Row \#($0)"}"# })]}"#
            + list(
              {
                #"{"type": "valueChanged", "target": "n", "value": \#($0)} {"type": "focus", "target": {"label": "Row 1"}}"#
              }, separator: "\n")
        case .labelTargets: flow { #"{"type": "focus", "target": {"label": "row \#($0)"}}"# }
        case .absentRotor: flow { _ in #"{"type": "move", "by": "heading"}"# }
        case .eventsOnOneLine:
          flow({ _ in #"{"type": "stop", "tag": "\#(String(repeating: "x", count: 500))"}"# }, separator: " ")
        case .sharedActions:
          #"{"actions": [\#(list { #""a\#($0)""# })], "children": [\#(list { _ in #"{"label": "Pea", "actions": ["Pick"]}"# })]}"#
        case .lentActions:
          #"{"grouping": "combine", "children": [\#(list { #"{"label": "P", "actions": ["a\#($0)"]}"# })]}"#
        case .lentContent:
          #"{"grouping": "combine", "children": [\#(list { #"{"content": [{"label": "c\#($0)"}]}"# })]}"#
        case .privateContent: #"{"label": "P", "private": true, "content": [\#(list { #"{"label": "c\#($0)"}"# })]}"#
        case .tallHeaders:
          #"{"container": "table", "children": [\#(list { #"{"label": "Y", "cell": {"row": \#($0 * 900 + 1), "rowSpan": 900, "header": "row"}}"# })]}"#
        case .crowdedCell:
          "<XCUIElementTypeTable><XCUIElementTypeCell>"
            + list(
              { #"<XCUIElementTypeStaticText label="Pea \#($0)"/><XCUIElementTypeButton label="Pick \#($0)"/>"# },
              separator: "")
            + "</XCUIElementTypeCell></XCUIElementTypeTable>"
        }
      }
    }

    @Test(arguments: Shape.allCases)
    func aLargeInputIsCheckedAndAuditedInLinearTime(shape: Shape) throws {
      let sandbox = try Sandbox(["in.txt": shape.input])
      for command in ["check in.txt --update", "audit in.txt --baseline b.json --update"] {
        let outcome = try sandbox.run("ulimit -t 60 -d 1000000; utter \(command)")
        // The cell's texts join into a label that is past the limit.
        let isClipped = shape == .crowdedCell
        #expect(outcome.status == (isClipped ? 2 : 0), "\(outcome)")
        #expect(outcome.errors.contains("no verdict: a text is read only as far as") == isClipped, "\(outcome)")
      }
    }

    @Test func aLineThatIsTooLongIsRefusedAndTheNextIsRead() throws {
      let daemon = try RunningDaemon()
      let client = try daemon.connect()
      let megabyte = [UInt8](repeating: UInt8(ascii: "x"), count: 1 << 20)
      for _ in 0..<129 { megabyte.withUnsafeBytes { _ = writeAll($0, to: client.socket.number) } }
      client.send("")
      #expect(try client.next("error")["message"]?.string?.contains("larger than 128 MB") == true)
      try daemon.expectToSpeakAgain(client)
    }

    @Test func theLargestUnfinishedLineGivesWayWhenAllTogetherAreTooMuch() throws {
      let daemon = try RunningDaemon()
      let clients = try (0..<3).map { _ in try daemon.connect() }
      let megabyte = [UInt8](repeating: UInt8(ascii: " "), count: 1 << 20)
      for (client, size) in zip(clients, [110, 90, 60]) {
        for _ in 0..<size { megabyte.withUnsafeBytes { _ = writeAll($0, to: client.socket.number) } }
      }
      clients[0].send("")
      #expect(try clients[0].next("error")["message"]?.string?.contains("all clients together") == true)
      clients[2].say("Hello")
      #expect(try clients[2].outcomes() == ["Hello finished"])
    }

    @Test(arguments: [
      (#"python3 -c 'print("[" + "0," * 8_000_000 + "0]")'"#, "more than 8000000 values"),
      (#"python3 -c 'print("x\n" * 8_000_001)'"#, "more than 8000000 lines"),
      (#"python3 -c 'print("[" + "{}," * 1_000_001 + "{}]")'"#, "more than 1000000 nodes"),
    ])
    func whatIsPastALimitIsRefused(maker: String, message: String) throws {
      let outcome = try Sandbox().run("\(maker) | utter read -")
      #expect(outcome.status == 2 && outcome.errors.contains(message), "\(outcome)")
    }
  }
}
