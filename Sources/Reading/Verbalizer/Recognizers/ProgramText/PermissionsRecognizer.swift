/// A file's mode, in which each place counts: "-rw-r--r--".
struct PermissionsRecognizer: Recognizer {
  var name: String { "permissions" }
  var openings: [Opening] { [.plainWord, .proseWord, .otherWord, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    scanner.permissions().map { .programText(.spelt($0)) }
  }
}
