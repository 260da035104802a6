/// A workflow command that makes GitHub Actions show a message beside a file.
package struct GitHubAnnotation: CustomStringConvertible {
  package enum Level: String { case error, warning, notice }

  package let description: String

  package init(_ level: Level, title: String, file: String?, line: Int?, message: [String]) {
    let escaped = { (text: String) in text.terminalSafe.replacing("%", with: "%25") }
    let properties = [("file", file), ("line", line.map(String.init)), ("title", title)].compactMap { name, value in
      value.map { "\(name)=" + escaped($0).replacing(",", with: "%2C").replacing(":", with: "%3A") }
    }
    description =
      "::\(level.rawValue) \(properties.joined(separator: ","))::" + message.map(escaped).joined(separator: "%0A")
  }
}
