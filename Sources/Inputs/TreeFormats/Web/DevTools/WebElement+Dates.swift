extension WebElement {
  /// The browser draws a date or a time as a spin button for each part, and a button for its picker. The Tab key visits
  /// each, so the field becomes a group of them.
  mutating func showPartsOfDate() {
    func controls(in element: WebElement) -> [WebElement] {
      ["spinbutton", "button"].contains(element.role) ? [element] : element.children.flatMap(controls)
    }
    let parts = children.flatMap(controls)
    guard !parts.isEmpty else { return }
    role = "group"
    takesTab = false
    children = parts.map(\.asPartOfDate)
    children[0].states.formUnion(states.intersection([.required, .invalid]))
  }

  /// Chromium gives each part its name twice over, and a number for "PM", or 0 while it is empty.
  var asPartOfDate: WebElement {
    var part = self
    part.name = name?.withoutCopies
    guard role == "spinbutton", !children.isEmpty, !textContent.contains(where: \.isNumber) else { return part }
    part.value = value == "0" ? nil : textContent
    return part
  }
}
