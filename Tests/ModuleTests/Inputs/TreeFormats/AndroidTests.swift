import Testing
import TreeFormats

struct AndroidTests {
  private func screen(_ views: String) throws -> [String] {
    try texts(#"<hierarchy><node class="FrameLayout" bounds="[0,0][400,800]">\#(views)</node></hierarchy>"#)
  }

  @Test(arguments: [
    (#"<node class="CheckedTextView" text="Kale" checkable="true" checked="true"/>"#, "checked, Kale"),
    (#"<node class="CheckedTextView" text="Kale" checkable="true" checked="false"/>"#, "Kale"),
    (#"<node class="EditText" text="4" content-desc="Rows"/>"#, "4, edit box"),
    (#"<node class="EditText" text="4" content-desc="Rows" hint="How many"/>"#, "4, How many, edit box"),
    (#"<node class="EditText" content-desc="Rows"/>"#, "Rows, edit box"),
    (#"<node class="SeekBar" text="3.0" content-desc="Water"/>"#, "Water, slider"),
    (#"<node class="View" text="Soil" actions="ACTION_CLICK,ACTION_COLLAPSE"/>"#, "expanded, Soil"),
    (#"<node class="View" text="Soil" extras="AccessibilityNodeInfo.roleDescription=Card"/>"#, "Soil, Card"),
    (
      #"<node class="CheckBox" text="Net" checkable="true" extras="x.STATE_DESCRIPTION_KEY=Down"/>"#,
      "Down, Net, check box"
    ),
    (#"<node class="View" is-collection="true"><node text="Kale"/></node>"#, "Kale, in list"),
    (#"<node text="Mark" a11y-important="false"><node text="Kale"/></node>"#, "Kale"),
    (#"<node text="Kale" a11y-important="false" drawing-order="0"/>"#, "Kale"),
  ])
  func aViewIsSaidAsTalkBackWouldSayIt(view: String, expected: String) throws {
    #expect(try screen(view) == [expected])
  }

  @Test func aRowThatCanBeSwipedAwayIsNoList() throws {
    let row =
      #"<node content-desc="Kale" clickable="true" scrollable="true"><node class="Button" text="Pull" clickable="true"/></node>"#
    #expect(try screen(row) == ["Kale", "Pull, button"])
  }

  @Test(arguments: [(300, ["Kale, in list"]), (500, ["Kale, in list", "unlabelled"])])
  func aSilentRowIsLeftOutOnlyIfTheEdgeCutsIt(bottom: Int, expected: [String]) throws {
    let list = """
      <node class="ListView" bounds="[0,100][400,\(bottom)]"><node text="Kale" clickable="true" bounds="[0,100][400,280]"/>
      <node clickable="true" bounds="[0,280][400,300]"/></node>
      """
    #expect(try screen(list) == expected)
  }

  @Test func viewsWithoutTheirRootAreReadWithAWarning() throws {
    let views =
      "Seen:\n" + #"<node text="Kale" bounds="[0,0][9,9]"/> <node text="Leek" bounds="[0,9][9,18]"></node> so far"#
    #expect(try texts(views) == ["Kale", "Leek"])
    #expect(try dump(views).warnings.map(\.line) == [2])
  }

  @Test func aComposeSpinnerIsAStop() throws {
    let tree = """
      Node #1 at (l=0.0, t=0.0, r=90.0, b=90.0)px
       |-Node #2 at (l=0.0, t=0.0, r=40.0, b=40.0)px
         ProgressBarRangeInfo = 'ProgressBarRangeInfo(current=0.0, range=0.0..0.0, steps=0)'
      """
    #expect(try texts(tree) == ["progress bar"])
  }

  @Test func anUnmergedComposeTreeIsMergedAsItWouldBeOnADevice() throws {
    let tree = """
      Node #1 at (l=0.0, t=0.0, r=90.0, b=90.0)px
       |-Node #2 at (l=0.0, t=0.0, r=90.0, b=40.0)px
         Role = 'Button'
         Actions = [OnClick]
         MergeDescendants = 'true'
          |-Node #3 at (l=0.0, t=0.0, r=20.0, b=40.0)px
          | ContentDescription = '[Seed]'
          | Role = 'Image'
          |-Node #4 at (l=20.0, t=0.0, r=90.0, b=40.0)px
            Text = '[Sow]'
      """
    #expect(try texts(tree) == ["Seed, Sow, button"])
  }

  @Test func aComposeTreeThatWasPrintedWithoutItsChildrenIsAnError() {
    #expect(fault { try dump("Node #1 at (l=0.0, t=0.0, r=9.0, b=9.0)px\nHas 3 children") }.contains("maxDepth"))
  }
}
