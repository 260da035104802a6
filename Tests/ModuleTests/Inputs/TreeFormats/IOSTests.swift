import Testing

struct IOSTests {
  private func screen(_ views: String) throws -> [String] {
    try texts(
      #"<XCUIElementTypeApplication x="0" y="0" width="400" height="800">\#(views)</XCUIElementTypeApplication>"#)
  }

  private func view(_ type: String, _ attributes: String, y: Int = 100, height: Int = 40, _ inner: String = "")
    -> String
  {
    #"<XCUIElementType\#(type) \#(attributes) x="0" y="\#(y)" width="400" height="\#(height)">\#(inner)</XCUIElementType\#(type)>"#
  }

  @Test(arguments: [
    (#"value="1" traits="Button""#, "Beds, 1, button"), (#"value="0""#, "Beds, 0, button"),
    (#"value="1" traits="Button, Selected""#, "selected, Beds, button"), (#"value="1""#, "selected, Beds, button"),
  ])
  func aButtonsValueOfOneIsSaidUnlessItMeansSelected(attributes: String, expected: String) throws {
    #expect(try screen(view("Button", #"label="Beds" "# + attributes)) == [expected])
  }

  @Test func aWebViewsWrappersGiveTheirRoles() throws {
    let text = { (label: String) in view("StaticText", #"label="\#(label)" accessible="true""#) }
    let page =
      view("Other", #"label="Beds" value="3" accessible="false""#, text("Beds"))
      + view("Link", #"label="Kale" accessible="false""#, y: 200, text("Kale"))
    #expect(try screen(view("WebView", "", height: 600, page)) == ["Beds, heading level 3", "Kale, link"])
  }

  @Test func rowsThatAreScrolledAwayStayWithTheirScrollView() throws {
    let rows =
      view("StaticText", #"label="Kale" visible="false""#, y: 20) + view("StaticText", #"label="Leek""#, y: 220)
    let views = view("ScrollView", "", y: 200, height: 500, rows) + view("Button", #"label="All""#)
    #expect(try screen(views) == ["All, button", "Kale", "Leek"])
  }

  @Test func idbsNewerKeysAreRead() throws {
    let json = """
      {"backend": "ax", "truncated": true, "elements": [
        {"type": "TextField", "placeholder": "Plant", "value": "Plant", "frame": [0, 100, 99, 44]},
        {"type": "Button", "label": "Beds", "traits": ["Button", "TabButton"], "frame": [0, 200, 99, 44]},
        {"type": "Button", "label": "Soil", "expanded": true, "frame": [0, 300, 99, 44]},
        {"type": "Button", "label": "Weed", "hidden": true, "frame": [0, 400, 99, 44]}]}
      """
    #expect(try texts(json) == ["Plant, text field", "Beds, tab", "Soil, button, expanded"])
    #expect(try dump(json).warnings.map(\.cause) == ["idb cut this tree short"])
  }

  @Test func aValueOfSeveralLinesTakesInNoLogLineAfterTheTree() throws {
    let tree = """
      Application, 0x1, pid: 7, label: 'Seeds'
        TextView, 0x2, {{0.0, 100.0}, {99.0, 99.0}}, value: Sow
      thinly
        TextView, 0x3, {{0.0, 300.0}, {99.0, 99.0}}, value: Water
      Test Case passed
      """
    #expect(try texts(tree) == ["Sow\nthinly, text field", "Water, text field"])
  }

  @Test func aTextViewThatCannotBeEditedIsItsParagraphs() throws {
    let paragraph = view("TextView", #"label="Frost tonight" accessible="true""#)
    #expect(try screen(view("TextView", #"value="Frost tonight" accessible="false""#, paragraph)) == ["Frost tonight"])
  }

  @Test func aTextViewKeepsTheSentenceAroundItsLink() throws {
    let link = view("Link", #"label="rules" accessible="true""#)
    let lines = try screen(view("TextView", #"value="Read the rules first" accessible="false""#, link))
    #expect(lines.first?.contains("Read the rules first") == true)
  }

  @Test func aRowsInvisibleTextsAreReadOnlyIfItHasNoOthers() throws {
    let text = { (label: String, isVisible: Bool) in
      #"<XCUIElementTypeStaticText label="\#(label)" visible="\#(isVisible)" x="0" y="9" width="90" height="20"/>"#
    }
    let rows = [text("\u{202A}Leek\u{202C}", false), text("Pea", true) + text("Stale", false)].enumerated().map {
      #"<XCUIElementTypeCell visible="true" x="0" y="\#($0 * 50)" width="300" height="50">\#($1)</XCUIElementTypeCell>"#
    }
    let table =
      #"<XCUIElementTypeTable visible="true" x="0" y="0" width="300" height="400">\#(rows.joined())</XCUIElementTypeTable>"#
    #expect(try descriptions(try dump(table)).map(\.utterance.text) == ["Leek", "Pea"])
  }

  @Test func aLabelThatIsItsFieldsSecretIsPrivate() throws {
    let field = { (type: String, text: String) in try screen(view(type, #"label="\#(text)" value="\#(text)""#)) }
    #expect(try field("SecureTextField", "quince42").first?.hasPrefix("[private]") == true)
    #expect(try field("TextField", "4111 1111 1111 1111").first?.hasPrefix("[private]") == true)
    #expect(try field("SecureTextField", "Confirm") == ["Confirm, secure text field"])
    #expect(try field("SecureTextField", "red onion 58").first?.hasPrefix("[private]") == true)
    let prompt = view("TextField", #"name="otp_1" label="Digit 1" value="Digit 1" placeholderValue="0""#)
    #expect(try screen(prompt).first?.hasPrefix("Digit 1") == true)
    for (type, clue) in [("TextField", #"name="otp_code""#), ("SecureTextField", #"placeholderValue="Password""#)] {
      #expect(try !screen(view(type, #"label="q7351" value="q7351" \#(clue)"#)).joined().contains("7351"))
    }
  }

  @Test(arguments: [("Al", "Allow"), ("7", "Pay 7.25"), ("5", "Print on A5"), ("Can", "Can’t sow"), ("김민", "김민지 추가")])
  func aCellsTextIsKeptThoughAWordOfAButtonStartsWithIt(text: String, name: String) throws {
    let parts = view("StaticText", #"label="\#(text)""#) + view("Button", #"label="\#(name)""#)
    #expect(try screen(view("Cell", "", parts)) == [text, "\(name), button"])
  }

  @Test(arguments: [("km", "Path 3km"), ("Rosa", "Rosa’s plot"), ("정원", "정원에서 출발"), ("สวน", "แผนผังสวน")])
  func aCellsTextIsNotSaidAgainThoughItsLabelJoinsItToMore(text: String, name: String) throws {
    let part = view("StaticText", #"label="\#(text)""#)
    #expect(try screen(view("Cell", #"label="\#(name)""#, part)) == [name])
  }
}
