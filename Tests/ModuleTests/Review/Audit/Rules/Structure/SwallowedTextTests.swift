import Testing

@testable import Audit

struct SwallowedTextTests {
  private let rule = SwallowedText()

  private func screen(height: Int) -> String {
    let texts = ["Kale", "Leek", "Pea", "Sage", "Mint", "Dill", "Bean", "Corn"].map { #"<node text="\#($0)"/>"# }
      .joined()
    return """
      <hierarchy><node bounds="[0,0][400,800]"><node class="ScrollView" bounds="[0,0][400,790]">
      <node bounds="[0,0][400,\(height)]">\(texts)</node></node></node></hierarchy>
      """
  }

  @Test func aScrollViewsOnlyChildSaysAllItsTexts() throws { try rule.expectToFindFault(in: screen(height: 700)) }

  @Test func aSmallCardMayHoldManyTexts() throws { try rule.expectToPass(screen(height: 200)) }
}
