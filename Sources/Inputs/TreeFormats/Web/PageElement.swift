import Documents
import SpokenText
import Support
import UITree

/// What the readers of all the web's formats do alike to an element.
extension Node {
  static let rolesThatAreTypedIn: Roles = [.textbox, .searchbox, .spinbutton, .combobox]

  /// An element that is laid out as its role usually is.
  init(_ role: Role, name: String?, line: Int?) {
    let isInline = Roles.phrases[role] || [.presentation, .link, .label].contains(role)
    let isControl = role.withImplied.containsAny(of: .controls.union([.image]))
    self.init(role, flow: isInline ? .inline : isControl ? .inlineBlock : .block)
    label = isText ? name.map { RichText($0.clipped(toBytes: Limits.textBytes)) } : RichText(dumped: name)
    origin.line = line
  }

  mutating func setLevel(_ level: Int?) {
    if roles[.heading] { headingLevel = level.map(Self.headingLevels.clamp) }
    if role == .treeitem || role == .row { self.level = level.map((1...Limits.magnitude).clamp) }
  }

  mutating func setAddress(_ url: String?, onPageAt address: String?) {
    origin.address = url
    guard roles[.link], let url else { return }
    if url.hasPrefix("tel:"), label?.shown.contains(where: \.isLetter) == false {
      label = label?.defaulting(sayAs: .telephone)
    }
    guard url.contains("#") else { return }
    let page = { (url: String) in url.prefix { $0 != "#" } }
    states[.samePage] = page(url).isEmpty || page(url) == address.map(page)
  }

  /// Sets the texts that follow the name, and judges whether the value is a secret. Gives that secret, if it is in the
  /// clear.
  mutating func setTexts(
    value: String?, placeholder: String?, description: String?, isMasked: Bool?, isChosenFrom: Bool,
    source: DOMSource? = nil
  ) -> RichText? {
    let text = RichText(dumped: value)
    self.value = text
    hint = description.flatMap { Branch(self).unlessSaid($0) }
    self.placeholder = placeholder.flatMap { Branch(self).unlessSaid($0) }
    if roles[.switch] {
      self.value = states[.mixed] ? Self.mixedValue : states[.checked] ? Self.onValue : Self.offValue
      states = states.subtracting([.checked, .mixed])
    }
    let isTypedIn = roles.containsAny(of: Self.rolesThatAreTypedIn) && !isChosenFrom
    guard isTypedIn || isMasked == true else { return nil }
    let evidence = FieldEvidence(
      isMasked: isMasked, names: [label?.shown, placeholder],
      identifiers: ["name", "id"].map { source?.attributes[$0] },
      autocomplete: source?.attributes["autocomplete"], isSearch: role == .searchbox, value: value)
    keepSecret(evidence.secrecy)
    guard !secrecy.isEmpty, let text, !text.shown.isBullets else { return nil }
    return evidence.hasSecretCopies ? text : nil
  }
}

extension Role {
  private static let aliases: [String: Role] = ["img": .image, "none": .presentation, "directory": .list]
  private static let byARIAName = Dictionary(allCases.map { ($0.name, $0) } + Array(aliases)) { first, _ in first }

  init?(aria name: String) {
    guard let role = Self.byARIAName[name] else { return nil }
    self = role
  }
}

extension RichText {
  /// A browser calls a page without a title by its address, credentials and all.
  package init?(pageTitle title: String?, language: String?) {
    var title = title
    if let address = title, address.contains("/"), address.wholeMatch(of: /(https?:\/\/)?[\w.:-]+\/\S*/) != nil {
      let scheme = address.isAddress ? "" : "http://"
      title = String((scheme + address).withoutCredentials.trimmingPrefix(scheme))
    }
    guard let text = RichText(dumped: title) else { return nil }
    self = text.defaulting(language: language)
  }
}
