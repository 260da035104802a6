extension Bool {
  package static let spellings: [String: Bool] = [
    "true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false,
  ]

  package init?(loosely word: String) {
    guard let flag = Self.spellings[word.lowercased()] else { return nil }
    self = flag
  }
}
