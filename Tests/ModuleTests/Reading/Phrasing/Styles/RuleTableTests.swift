import Documents
import Navigation
import SpokenText
import TestSupport
import Testing
import UITree

@testable import Phrasing

/// Every role against every cause, as a table for each desktop style in Tests/Fixtures/styles.
struct RuleTableTests {
  private static let (before, subject, after) = (NodeID(1), NodeID(2), NodeID(3))

  @Test(arguments: [Style.nvda, .jaws, .voiceoverMac, .orca])
  func eachRoleIsSaidAsItsTableHasIt(style: Style) throws {
    var composer = try options().composer
    composer.styles = [style]
    let table = try SpokenRole.allCases.flatMap { try ["\($0)"] + rows(for: $0, by: composer) }
    let path = "Tests/Fixtures/styles/\(style.name).txt"
    let stored = String(decoding: (try? Files.read(projectPath(path))) ?? [], as: UTF8.self)
    let (fresh, freshPath) = (table.joined(separator: "\n") + "\n", ".build/\(style.name).txt")
    guard fresh != stored else { return }
    try Files.write(fresh.utf8, to: projectPath(freshPath))
    Issue.record("the table differs: see diff \(path) \(freshPath), and copy that over it if it is right")
  }

  /// Causes that have the same words share a row.
  private func rows(for role: SpokenRole, by composer: Composer) throws -> [String] {
    let line = { (id: NodeID, words: RichText) in
      Branch(Node(.paragraph, flow: .block), children: [Self.text(words)], identity: id)
    }
    let content = [line(Self.before, "Before"), Self.sample(of: role), line(Self.after, "After")]
    let screen = Screen(Tree(Branch(Node(.document, flow: .block), children: content), platform: .web))
    #expect(screen.tree[Self.subject].map(SpokenRole.init) == role)
    let text = composer.text(of: screen)
    let start = try #require(text.step(to: Self.before))
    var rows: [(causes: [Cause], said: String)] = []
    for cause in Cause.allCases {
      let steps = steps(for: cause, in: text)
      let said = zip(steps, [start] + steps).map {
        composer.describe($0, in: screen, by: Approach(from: $1, cause: cause == .edge ? nil : cause)).utterance.text
      }.joined(separator: " / ")
      if let row = rows.firstIndex(where: { $0.said == said }) {
        rows[row].causes.append(cause)
      } else {
        rows.append(([cause], said))
      }
    }
    return rows.map {
      "  \($0.causes.map { "\($0)" }.joined(separator: ", ")): \($0.said.isEmpty ? "(no step)" : $0.said)"
    }
  }

  /// Reading goes on to the line after the node, so that the way out is heard.
  private func steps(for cause: Cause, in text: TextNavigator) -> [Step] {
    let (first, last) = (text.extent(of: Self.before)?.upperBound ?? 0, text.extent(of: Self.after)?.lowerBound ?? 0)
    let steps = { (unit: TextUnit) in
      text.ranges(of: unit).filter { (first...last).contains($0.lowerBound) }.compactMap { text.step(to: $0, by: unit) }
    }
    return switch cause {
    case .line, .readAll: steps(.line)
    case .detail: steps(.word)
    case .edge: steps(.line).filter(\.kind.isAtGroup)
    case .jump, .cell, .tab, .focus, .query, .focusQuery, .lineQuery: [text.step(to: Self.subject)].compactMap(\.self)
    }
  }

  private static func text(_ words: RichText) -> Branch { Branch(Node(.text, flow: .inline, label: words)) }

  /// A control is called Name. Anything else holds the text Words, and is called Name if it can have one.
  private static func sample(of role: SpokenRole) -> Branch {
    func control(_ role: Role, _ states: States = [], value: RichText? = nil, also other: Role? = nil) -> Branch {
      var node = Node(role, flow: .inlineBlock, label: "Name")
      (node.states, node.value, node.nameSource) = (states, value, .attribute)
      other.map { node.addRole($0) }
      return Branch(node, identity: subject)
    }
    func block(_ role: Role, _ children: [Branch] = [text("Words")], name: RichText? = nil, id: NodeID? = subject)
      -> Branch
    {
      var node = Node(role, flow: [.deletion, .insertion, .mark].contains(role) ? .inline : .block, label: name)
      node.nameSource = name == nil ? nil : .attribute
      return Branch(node, children: children, identity: id)
    }
    let named = { (role: Role) in block(role, name: "Name") }
    let inside = { (role: Role, child: Branch) in block(role, [child], id: nil) }
    let holding = { (role: Role, item: Role) in
      block(role, [control(item).with(\.identity, nil).with(\.label, "Item")], name: "Name")
    }
    let table = { (row: Branch) in inside(.table, row) }
    return switch role {
    case .plain: block(.paragraph)
    case .describedBlock: block(.generic).with(\.roleDescription, "slide")
    case .describedInline: block(.generic).with(\.roleDescription, "badge").with(\.flow, .inline)
    case .staticText: Branch(Node(.generic, flow: .block, label: "Words"), identity: subject)
    case .heading: block(.heading).with(\.headingLevel, 2)
    case .link: control(.link)
    case .image: control(.image)
    case .separator: control(.separator)
    case .math: control(.math)
    case .progress: control(.progressbar, value: "40%")
    case .button: control(.button, [.collapsed])
    case .toggleButton: control(.button, [.pressed], also: .toggleButton)
    case .checkbox: control(.checkbox, [.checked, .required])
    case .switch: control(.switch, [.checked])
    case .radio: control(.radio, [.checked])
    case .tab: inside(.tablist, control(.tab, [.selected]))
    case .menuItem: inside(.menu, control(.menuitem))
    case .checkMenuItem: inside(.menu, control(.menuitemcheckbox, [.checked]))
    case .radioMenuItem: inside(.menu, control(.menuitemradio, [.checked]))
    case .option: inside(.listbox, control(.option, [.selectable]))
    case .treeItem: inside(.tree, control(.treeitem, [.collapsed]).with(\.level, 1))
    case .slider: control(.slider, value: "3").with(\.range, 0...10)
    case .spinButton: control(.spinbutton, value: "3")
    case .comboBox: control(.combobox, [.collapsed], value: "Value")
    case .editableComboBox: control(.combobox, [.collapsed, .editable], value: "Value")
    case .field: control(.textbox, [.invalid], value: "Value")
    case .multilineField: control(.textbox, value: "Value", also: .textArea)
    case .editor: named(.textbox).with(\.states, [.contentEditable])
    case .listBox: holding(.listbox, .option)
    case .tree: holding(.tree, .treeitem)
    case .menu: holding(.menu, .menuitem)
    case .menuBar: holding(.menubar, .menuitem)
    case .toolbar: holding(.toolbar, .button)
    case .tabList: holding(.tablist, .tab)
    case .radioGroup: holding(.radiogroup, .radio)
    case .tabPanel: named(.tabpanel)
    case .group: named(.group)
    case .list: block(.list, [block(.listitem, id: nil)])
    case .listItem: inside(.list, block(.listitem))
    case .term: inside(.descriptionList, block(.term))
    case .definition: inside(.descriptionList, block(.definition))
    case .table: block(.table, [inside(.row, block(.cell, id: nil))], name: "Name")
    case .row: table(block(.row, [block(.cell, id: nil)]))
    case .cell: table(inside(.row, block(.cell)))
    case .header: table(inside(.row, block(.columnheader)))
    case .caption: inside(.figure, block(.figcaption))
    case .landmark: named(.navigation)
    case .region: named(.region)
    case .form: named(.form)
    case .dialog: named(.dialog)
    case .alert: block(.alert)
    case .status: block(.status)
    case .log: named(.log)
    case .note: named(.note)
    case .tooltip: block(.tooltip)
    case .article: named(.article)
    case .figure: named(.figure)
    case .blockquote: block(.blockquote)
    case .code: block(.code)
    case .frame: named(.iframe)
    case .document: named(.document)
    case .application: named(.application)
    case .deletion: block(.deletion)
    case .insertion: block(.insertion)
    case .mark: block(.mark)
    }
  }
}
