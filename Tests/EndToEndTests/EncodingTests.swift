import Documents
import Foundation
import Testing

struct EncodingTests {
  @Test(arguments: [("ISO-8859-2", "Żółw &amp; jeż"), ("Shift_JIS", "表示"), ("windows-1251", "Сад")])
  func xmlIsReadInTheEncodingThatItDeclares(encoding: String, text: String) throws {
    let xml = """
      <?xml version="1.0" encoding="\(encoding)"?>
      <hierarchy><node class="Button" text="\(text)" clickable="true"/>
      <node class="Button" clickable="true"/></hierarchy>
      """
    let sandbox = try Sandbox(["utf8": xml])
    let outcome = try sandbox.run("iconv -t \(encoding) utf8 >a.xml; utter read a.xml; utter audit a.xml")
    #expect(outcome.lines.first?.hasPrefix(text.replacing("&amp;", with: "&")) == true, "\(outcome)")
    #expect(outcome.lines.last?.hasPrefix("a.xml:3: error") == true)
  }

  @Test(arguments: [
    ("encoding='ISO-8859-15'", "Thé"), ("encoding='UTF8'", "not valid UTF8"), ("encoding='elvish'", "unknown encoding"),
    ("encodings", "not valid UTF-8"),
  ])
  func xmlIsReadAsItDeclaresOrRefused(declaration: String, expected: String) throws {
    let xml = #"<?xml version='1.0' \#(declaration)?><hierarchy><node text='Th\351' \351='1'/></hierarchy>"#
    let outcome = try Sandbox().run(#"printf "\#(xml)" | utter read - 2>&1"#)
    #expect(outcome.output.contains(expected) && outcome.status == (expected == "Thé" ? 0 : 2))
  }
}
