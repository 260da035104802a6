import UITree

/// A node of a browser's accessibility tree, as any of the tools reports it.
struct WebElement {
  /// The ARIA role, or `text`.
  var role: String
  var id: String?
  /// In its file.
  var line: Int?
  var name: String?
  var value: String?
  var placeholder: String?
  var description: String?
  var error: String?
  var roleDescription: String?
  var states: Traits = []
  var level: Int?
  var live: Liveness?
  var isAtomic = false
  var isBusy = false
  var relevant: Relevances?
  var unread: Unread?
  /// Whether it is a field with a secret that may be heard.
  var hasPrivateValue = false
  var isModal = false
  var isFocused = false
  /// Whether an event may name it, so that its id must last although it is no stop.
  var isAnchor = false
  /// Absent, the format does not tell.
  var takesTab: Bool?
  /// From screen readers, though the format lists it.
  var isHidden = false
  var isMarker = false
  var url: String?
  var markup = Markup()
  var position: Position?
  var children: [WebElement] = []

  // Only the DOM tells these.
  var language: String?
  var frame: Frame?
  var isInline = false
  var hasTabIndex = false
  var place = TablePlace()

  /// What the markup says of a row or a cell.
  struct TablePlace {
    var row: Int?
    var column: Int?
    var rowSpan = 1
    var columnSpan = 1
  }

  /// The roles that are one stop, whatever is inside them.
  static let widgets: [String: Traits] = [
    "button": [.button], "link": [.link], "checkbox": [.checkbox], "radio": [.radio], "img": [.image],
    "switch": [.button, .switchButton], "tab": [.tabBarItem], "textbox": [.textEntry], "searchbox": [.searchField],
    "combobox": [.comboBox], "slider": [.adjustable], "spinbutton": [.adjustable], "option": [.clickable],
    "treeitem": [.clickable], "menuitem": [.menuItem], "menuitemcheckbox": [.menuItem, .checkbox],
    "menuitemradio": [.menuItem, .radio], "progressbar": [.progress], "meter": [.progress], "separator": [],
  ]

  static let containers: [String: Container] = [
    "banner": .landmark, "navigation": .landmark, "main": .landmark, "complementary": .landmark,
    "contentinfo": .landmark, "search": .landmark, "form": .landmark, "region": .landmark, "dialog": .dialog,
    "alertdialog": .alert, "alert": .alert, "list": .list, "table": .table, "grid": .table, "treegrid": .table,
    "tablist": .tabBar, "group": .group, "radiogroup": .group, "listbox": .group, "menu": .group, "menubar": .group,
    "toolbar": .group, "tabpanel": .group, "tree": .group, "article": .group, "figure": .group, "iframe": .group,
  ]

  /// The roles that hold other elements, and are no container.
  static let minorGroups: Set<Role> = [
    .status, .log, .note, .tooltip, .descriptionList, .term, .definition, .figcaption, .form,
  ]

  /// The roles that flow with the text around them.
  static let inlineRoles: Set<String> = [
    "text", "code", "emphasis", "strong", "mark", "subscript", "superscript", "time", "insertion", "deletion", "abbr",
  ]

  static let cellRoles: Set<String> = ["cell", "gridcell", "columnheader", "rowheader"]
  private static let menuItemRoles: Set<String> = ["menuitem", "menuitemcheckbox", "menuitemradio"]

  /// The roles that are counted, as in "2 of 5", by the role that owns them.
  private static let members: [String: Set<String>] = [
    "list": ["listitem"], Role.descriptionList.name: ["term", "definition"], "radiogroup": ["radio"],
    "listbox": ["option"], "tablist": ["tab"], "tree": ["treeitem"], "menu": menuItemRoles, "menubar": menuItemRoles,
  ]

  var container: Container? { Self.containers[role] }
  var isSelectable: Bool { markup.features[.selectable] }
  var flowsWithText: Bool { isInline || Self.inlineRoles.contains(role) }

  var withoutChildren: WebElement {
    var element = self
    element.children = []
    return element
  }

  /// All the text inside, as it would be drawn.
  var textContent: String { role == "text" || children.isEmpty ? name ?? "" : children.map(\.textContent).joined() }

  /// Where the markup gives no positions, the members of each set are counted, through any wrappers.
  mutating func numberMembers() {
    if let roles = Self.members[role] {
      var (count, index) = (0, 0)
      changeMembers(roles) { _ in count += 1 }
      if role == "list" || role == Role.descriptionList.name { markup.itemCount = count }
      changeMembers(roles) { member in
        index += 1
        member.position = member.position ?? Position(index, of: count)
      }
    }
    for index in children.indices { children[index].numberMembers() }
  }

  mutating func removeHidden() {
    children.removeAll(where: \.isHidden)
    for index in children.indices { children[index].removeHidden() }
  }

  /// Marks the text inside live regions, of which readers may say only the part that is new.
  mutating func markLiveText(inside outer: Liveness? = nil) {
    if role == "text" { live = outer }
    for index in children.indices { children[index].markLiveText(inside: live ?? outer) }
  }

  /// Marks the links that lead to a part of the page at this address.
  mutating func markLinks(within address: String?) {
    let page = { (url: String) in url.prefix { $0 != "#" } }
    if role == "link", let url, url.contains("#") {
      markup.features[.samePage] = page(url).isEmpty || page(url) == address.map(page)
    }
    for index in children.indices { children[index].markLinks(within: address) }
  }

  private mutating func changeMembers(_ roles: Set<String>, _ change: (inout WebElement) -> Void) {
    for index in children.indices {
      if roles.contains(children[index].role) {
        change(&children[index])
      } else if Self.members[children[index].role] == nil {
        children[index].changeMembers(roles, change)
      }
    }
  }
}
