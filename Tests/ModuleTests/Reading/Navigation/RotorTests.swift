import Navigation
import Phrasing
import Testing
import TreeFormats
import UITree

struct RotorTests {
  private func labels(_ nodes: String, by rotor: String) throws -> [String] {
    let screen = try dump(page(nodes)).screen
    return screen.stops(of: .named(rotor)).compactMap { screen.stops[$0].node.label?.shown }
  }

  @Test(arguments: [
    ("tables", ["Cell"]), ("list", ["First"]), ("images", ["Photo"]), ("form field", ["Name", "Off"]),
    ("tab", ["Name", "More"]),
  ])
  func eachRotorStopsAtItsOwnKind(rotor: String, expected: [String]) throws {
    let nodes = """
      {container: table, children: [{label: Cell}, {label: Other}]}, {container: list, children: [{label: First},
      {label: Second}]}, {label: Photo, traits: image}, {label: Name, traits: textEntry}, {label: More, traits: link},
      {label: "Off", traits: [button, notEnabled]}
      """
    #expect(try labels(nodes, by: rotor) == expected)
  }

  @Test(arguments: ["images", "links"])
  func aCustomRotorKeepsItsName(name: String) throws {
    let nodes = "{label: Photo, traits: [image, link]}, {label: Chart, rotors: [Images, Links]}"
    #expect(try labels(nodes, by: name) == ["Chart"])
  }

  @Test func tabComesToTheChosenOneOfASetOrElseTheFirst() throws {
    let nodes = """
      {label: A, traits: radio}, {label: B, traits: [radio, checked]}, {label: Next, traits: header},
      {label: C, traits: [radio, notEnabled]}, {label: D, traits: radio}, {label: E, traits: radio}
      """
    #expect(try labels(nodes, by: "tab") == ["B", "D"])
  }

  @Test func tabFollowsANewChoice() throws {
    var listener = try Listener(style: .nvda)
    let screen = try dump(page("{label: A, traits: radio}, {id: b, label: B, traits: radio}")).screen
    listener.send(
      .tree(screen), .move(.first, by: .tab), .valueChanged("b", traits: [.checked]), .move(.first, by: .tab))
    #expect(listener.heardInTurn() == ["A, radio button, not checked, 1 of 2", "B, radio button, checked, 2 of 2"])
  }
}
