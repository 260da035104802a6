import Testing

@testable import Audit

struct KeyboardTrapTests {
  private let rule = KeyboardTrap()
  private let page = Garden.event(
    "screenChanged",
    (1...3).map {
      #"{"uid": \#($0), "label": "Bed \#($0)", "traits": "button", "markup": {"features": ["acceptsFocus"]}}"#
    }
    .joined(separator: ","))

  private func tabs(to uids: Int...) -> String {
    uids.map {
      #"{"type": "key", "key": "Tab", "live": true}{"type": "update", "target": {"uid": \#($0)}}"# + Garden.wait
    }.joined()
  }

  @Test func tabMustNotStayOrGoRoundAPart() throws {
    try rule.expectToFindFault(in: page + tabs(to: 2, 2, 2))
    try rule.expectToFindFault(in: page + tabs(to: 2, 3, 2))
  }

  @Test func tabMayGoRoundTheWholePage() throws {
    try rule.expectToPass(page + tabs(to: 2, 3, 1, 2, 3))
  }
}
