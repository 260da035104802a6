import Testing

@testable import Audit

struct NamesBeforeValuesTests {
  private let rule = NamesBeforeValues()

  private func screen(_ labels: [String], at places: [(column: Int, row: Int)]) -> String {
    let texts = zip(labels, places).map { "{label: \($0), frame: [\($1.column * 200), \($1.row * 50), 100, 40]}" }
    return "{title: Beds, order: given, children: [\(texts.joined(separator: ", "))]}"
  }

  private let byColumn = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]

  @Test func threeNamesAndThenThreeValuesCannotBeMatched() throws {
    try rule.expectToFindFault(in: screen(["Depth", "Rows", "Gap", "2 cm", "4 rows", "30 cm"], at: byColumn))
  }

  @Test func twoColumnsOfWordsAreTwoLists() throws {
    try rule.expectToPass(screen(["Kale", "Leek", "Pea", "Sage", "Mint", "Dill"], at: byColumn))
  }
}
