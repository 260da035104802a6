import Essentials
import Support

/// Pages' addresses as plain strings, and what of them may be shown or stored.
extension String {
  /// A parameter with one of these in its name is a credential, and does not choose the page.
  private static let credentialStems = [
    "token", "secret", "password", "passwd", "passcode", "apikey", "accesskey", "authkey", "authorization", "signature",
    "credential", "sessionid", "sessid", "jwt", "bearer",
  ]
  private static let credentialWords: Set = ["auth", "pw", "pwd", "pass", "sig", "sid", "otp", "pin"]
  /// A parameter of such a name may be a credential, or may choose the page.
  private static let doubtfulWords: Set = ["key", "code", "session", "ticket", "invite", "nonce", "hash"]
  private static let hiddenValue = "hidden"
  private static let digestMark = "~"
  private static let shortestRandomRun = 16
  /// An address inside this many others is not looked into, and so is in doubt.
  private static let deepestAddress = 4

  /// Whether this is a page's address, and not a path.
  package var isAddress: Bool {
    ["http://", "https://", "file://"].contains(where: prefix("https://".count).lowercased().hasPrefix)
  }

  package var withoutUserInfo: String { replacing(/^(\w+:\/\/)[^\/?#]*@/) { $0.1 } }

  /// The address without its credentials. A value that only may be one becomes a digest, so that two pages still differ.
  /// A second call changes nothing.
  package var withoutCredentials: String { withoutCredentials(atDepth: 0) }

  private func withoutCredentials(atDepth depth: Int) -> String {
    let address = withoutUserInfo.replacing(/([?&;#])([^?&;#=]*)=([^&;#]+)/) { match in
      "\(match.1)\(match.2)=\(Self.storable(String(match.3), named: String(match.2), atDepth: depth))"
    }
    // A file's path is no key to anything, and a host's name is public.
    guard let host = address.prefixMatch(of: /(?i)(?:https?|wss?):\/\/[^\/?#]*/) else { return address }
    let rest = String(address[host.range.upperBound...]).replacing(/[\w.-]+/) { match -> String in
      let word = String(match.0)
      return word.looksRandom ? word.asDigest : word
    }
    return String(host.0) + rest
  }

  /// What tells a page from others in snapshots, baselines and SARIF: its address without the scheme, the credentials
  /// or the port, which a test's server changes from run to run.
  package var pageName: String {
    withoutCredentials.replacing(/^\w+:\/\/(\[[^\]]*\]|[^\/?#:]*)(?::\d*)?\/?/) { $0.1.lowercased() + "/" }
  }

  private static func storable(_ value: String, named name: String, atDepth depth: Int) -> String {
    let words = (name.percentDecoded ?? name).identifierWords
    let isCredential =
      credentialStems.contains(where: words.joined().contains) || !credentialWords.isDisjoint(with: words)
    if isCredential { return hiddenValue }
    // An address to go on to can hold credentials of its own.
    let decoded = (0..<deepestAddress).reduce(value) { text, _ in text.percentDecoded ?? text }
    let query = decoded.isAddress ? decoded : "?" + decoded
    let holdsCredentials =
      decoded.contains("=") && (depth == deepestAddress || query.withoutCredentials(atDepth: depth + 1) != query)
    let isInDoubt = holdsCredentials || decoded.withoutUserInfo != decoded || !doubtfulWords.isDisjoint(with: words)
    return isInDoubt && !value.isDigest ? value.asDigest : value
  }

  private var asDigest: String { Self.digestMark + shortDigest }

  private var isDigest: Bool {
    hasPrefix(Self.digestMark) && count == asDigest.count && dropFirst().allSatisfy(\.isHexDigit)
  }

  /// As a key, a signature or a UUID does, and a slug does not.
  private var looksRandom: Bool {
    let isRandom = { (run: Substring) in
      let mixesCases = run.count(where: \.isUppercase) > run.count / 4 && run.contains(where: \.isLowercase)
      let mixesDigits = run.contains(where: \.isNumber) && run.contains(where: \.isLetter)
      return run.utf8.count >= Self.shortestRandomRun && (mixesCases || mixesDigits)
    }
    return split(whereSeparator: "._-".contains).contains(where: isRandom) || UUID(uuidString: self) != nil
  }
}
