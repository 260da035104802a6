import Documents
import Essentials
import Support

/// Giving files to a browser that cannot see them. Ubuntu's snap has a `/tmp` of its own, and few of the user's folders.
extension Tab {
  /// Chromium guesses the other types from their content.
  private static let mediaTypes = [
    "html": "text/html", "htm": "text/html", "xhtml": "application/xhtml+xml", "css": "text/css",
    "js": "text/javascript", "mjs": "text/javascript", "json": "application/json", "svg": "image/svg+xml",
  ]

  func serveLocalFiles() {
    devTools.tell("Fetch.enable", ["patterns": .list([["urlPattern": "file://*"]])], in: session)
  }

  func serveLocalFile(for notice: Notice) {
    let request: JSON = ["requestId": notice["requestId"]]
    guard let path = notice["request"]?["url"]?.string?.localPath, let bytes = try? Files.read(path) else {
      return devTools.tell("Fetch.continueRequest", request, in: notice.session)
    }
    let type = Self.mediaTypes[path.fileExtension].map { ["name": "Content-Type", "value": .string($0)] as JSON }
    let response: JSON = [
      "responseCode": .integer(200), "responseHeaders": .list([type]),
      "body": .string(Data(bytes).base64EncodedString()),
    ]
    devTools.tell("Fetch.fulfillRequest", request + response, in: notice.session)
  }
}

extension String {
  /// For a `file://` address of a regular file that utter can see.
  var localPath: String? {
    guard let url = URL(string: self), url.isFileURL, Files.isRegular(url.path) else { return nil }
    return url.path
  }
}
