import Testing

struct UnreadFormatTests {
  @Test(arguments: [
    ("Maestro", #"{"attributes": {"text": "Sow"}, "children": []}"#),
    ("Maestro", "element_num,depth,attributes,parent_num\n1,1,text=Sow,0"),
    ("Espresso", "View Hierarchy:\n+>DecorView{id=-1, visibility=VISIBLE, width=400}\n|\n+->Button{id=7, text=Sow}"),
    ("Detox", #"<ViewHierarchy><RCTView label="Sow"/></ViewHierarchy>"#),
    ("DroidBot", #"{"foreground_activity": "a/.Beds", "views": [{"temp_id": 0, "text": "Sow", "children": []}]}"#),
    ("Windows UI Automation", #"<Window AutomationId="beds" LocalizedControlType="window"/>"#),
    ("macOS", #"{"role": "AXWindow", "title": "Beds", "children": [{"role": "AXButton", "label": "Sow"}]}"#),
  ])
  func aFormatThatIsKnownAndNotReadIsRefusedByName(name: String, text: String) {
    let message = fault { try dump(text) }
    #expect(message.contains(name) && message.contains("which utter does not read; "))
  }
}
