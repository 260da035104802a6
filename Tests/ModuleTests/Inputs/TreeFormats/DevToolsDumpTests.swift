import Testing
import TreeFormats

/// What a saved `Accessibility.getFullAXTree` gives, with no DOM beside it.
struct DevToolsDumpTests {
  private func node(
    _ id: Int, _ role: String, _ name: String, _ properties: [String: String] = [:], holding: [Int] = [],
    more: String = ""
  )
    -> String
  {
    let list = properties.map { #"{"name": "\#($0)", "value": {"value": "\#($1)"}}"# }.joined(separator: ",")
    return """
      {"nodeId": "\(id)", "backendDOMNodeId": \(id), "role": {"value": "\(role)"}, "name": {"value": "\(name)"\(more)}, \
      "properties": [\(list)], "childIds": \(holding.map(String.init))\(id == 1 ? "" : #", "parentId": "1""#)}
      """
  }

  private func page(_ top: [Int], _ nodes: String...) -> String {
    #"{"nodes": [\#(([node(1, "RootWebArea", "Seeds", holding: top)] + nodes).joined(separator: ","))]}"#
  }

  @Test func aPlaceholderARoleDescriptionAndAnEditorAreSaid() throws {
    let placeholder = #", "sources": [{"type": "placeholder", "value": {"value": "Such as peas"}}]"#
    let dump = page(
      [2, 3, 4], node(2, "textbox", "Crop", more: placeholder), node(3, "button", "Sow", ["roledescription": "lever"]),
      node(4, "generic", "Notes", ["editable": "richtext", "focusable": "true"]))
    #expect(try texts(dump) == ["Crop, text field, Such as peas", "Sow, lever", "Notes, text field"])
  }

  @Test func theFocusAndLiveRegionsDriveAFlow() throws {
    let event = { (type: String, status: String) in
      let tree = page(
        [2, 3, 5], node(2, "link", "Home"), node(3, "status", "", ["live": "polite"], holding: [4]),
        node(4, "StaticText", status), node(5, "button", "Sow", ["focused": "true"]))
      return #"{"type": "\#(type)", "tree": \#(tree)}"#
    }
    #expect(
      try heard(event("screenChanged", "Ready") + event("layoutChanged", "Sown")) == ["Seeds", "Sow, button", "Sown"])
  }

  @Test func aFrameThatIsMissingLeavesNoVerdict() throws {
    let read = try dump(page([2, 3], node(2, "link", "Home"), node(3, "Iframe", "Payment")))
    #expect(read.warnings.reasonForNoVerdict?.cause.contains("the frame was not read") == true)
  }
}
