import Navigation
import Support
import Testing
import TreeFormats

struct NarrowingTests {
  private let tree = """
    {"language": "de", "children": [
      {"container": "landmark", "role": "navigation", "label": "Beete", "children": [{"label": "Nord"}]},
      {"private": true, "children": [{"id": "main", "label": "Tor 7"}]},
      {"container": "landmark", "role": "main", "children": [{"label": "Beete"}, {"id": "n", "label": "21"}]},
      {"container": "landmark", "role": "navigation", "children": [{"label": "Hilfe"}]}]}
    """

  private func dump(within name: String) throws -> Dump {
    try Dump(text: Array(tree.utf8), options: DumpOptions(within: name))
  }

  @Test(arguments: [
    ("#n", ["21"]), ("Navigation", ["Nord", "Hilfe"]), ("beete", ["Nord"]), ("main", ["Beete", "21"]),
    ("#main", ["[private]"]),
  ])
  func aRoleComesBeforeAnIDAndAnIDBeforeALabel(name: String, labels: [String]) throws {
    #expect(try dump(within: name).screen.stops.map(\.node.label?.shown) == labels)
  }

  @Test func aPartKeepsItsLanguage() throws {
    #expect(try descriptions(try dump(within: "n")).map(\.utterance.spoken) == ["einundzwanzig"])
  }

  @Test func aPartThatIsNotThereIsAnErrorThatOffersOthers() {
    #expect(fault { try dump(within: "footer") }.hasSuffix("such as navigation, main"))
  }

  @Test func aPartKeepsABorrowedLabelAndInheritedActions() throws {
    let form =
      "{actions: [Clear], children: [{id: c, grouping: combine, children: [{label: Crop}]}, {id: f, traits: textField, labelledBy: c}]}"
    let said = { (part: String?) in
      try descriptions(try Dump(text: Array(form.utf8), options: DumpOptions(within: part))).map {
        [$0.utterance.spoken, $0.hint?.spoken]
      }
    }
    #expect(try said("f") == said(nil))
  }
}
