import Support

/// What a node is. A role can count as more general ones too, which `withImplied` gives.
package enum Role: Int, NumberedKeyword {
  // ARIA's widgets
  case button, checkbox, combobox, link, menuitem, menuitemcheckbox, menuitemradio, meter, option, progressbar, radio
  case scrollbar, searchbox, separator, slider, spinbutton, `switch`, tab, textbox, treeitem
  // ARIA's landmarks, windows and live regions
  case banner, complementary, contentinfo, form, main, navigation, region, search
  case alert, alertdialog, dialog, log, marquee, status, timer, tooltip
  // ARIA's composites and structure
  case grid, listbox, menu, menubar, radiogroup, tablist, tabpanel, toolbar, tree, treegrid
  case application, article, blockquote, caption, cell, columnheader, comment, definition, document, feed, figure
  case generic, gridcell, group, heading, image, list, listitem, math, note, paragraph, row, rowgroup, rowheader
  case sectionfooter, sectionheader, suggestion, table, term
  case graphicsDocument, graphicsObject, graphicsSymbol
  // ARIA's phrases
  case code, deletion, emphasis, insertion, mark, strong, `subscript`, superscript, time
  // DPUB
  case docAbstract, docAcknowledgments, docAfterword, docAppendix, docBacklink, docBiblioentry, docBibliography
  case docBiblioref, docChapter, docColophon, docConclusion, docCover, docCredit, docCredits, docDedication, docEndnote
  case docEndnotes, docEpigraph, docEpilogue, docErrata, docExample, docFootnote, docForeword, docGlossary, docGlossref
  case docIndex, docIntroduction, docNoteref, docNotice, docPagebreak, docPagefooter, docPageheader, docPagelist
  case docPart, docPreface, docPrologue, docPullquote, docQna, docSubtitle, docTip, docToc
  // HTML and MathML, where ARIA has no role
  case text, listMarker, abbr, label, legend, figcaption, descriptionList, iframe
  case select, datalist, summary, colorPicker, datePicker, timePicker, dateTimePicker, textArea, toggleButton
  case mathFraction, mathSquareRoot, mathRoot, mathSuperscript, mathSubscript, mathScripts
  /// An element that the browser ignores. Its children are read as its parent's.
  case presentation
  /// A role that utter does not know. It is read as a block.
  case unknown
  // UIKit and Android
  case adjustable, backButton, clickable, keyboardKey, landmark, longClickable, series, tabBar

  /// As ARIA spells them, so `doc-noteref` for `docNoteref`.
  package static let names: [String] = caseNames.map { name in
    let prefix = ["doc", "graphics"].first { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
    return prefix.map { "\($0)-\(name.dropFirst($0.count).lowercased())" } ?? name
  }

  /// This role, and the more general ones that a page's element of it has too.
  package var withImplied: Roles {
    var roles = Self.impliedRoles[self] ?? []
    roles[self] = true
    return roles
  }

  private static let impliedRoles: KeywordTable<Role, Roles> = {
    let specialKinds: KeyValuePairs<Roles, [Role]> = [
      [.adjustable]: [.slider, .spinbutton, .scrollbar],
      [.alert]: [.alertdialog],
      [.button]: [.switch, .summary, .colorPicker],
      [.clickable]: [.option, .treeitem],
      [.combobox]: [.select, .datalist],
      [.group]: [.radiogroup, .listbox, .menu, .menubar, .toolbar, .tabpanel, .tree, .article, .figure, .iframe],
      [.heading]: [.docSubtitle],
      [.image]: [.docCover, .graphicsSymbol],
      [.landmark]: [
        .banner, .complementary, .contentinfo, .form, .main, .navigation, .region, .search, .docAcknowledgments,
        .docAfterword, .docAppendix, .docBibliography, .docChapter, .docConclusion, .docCredits, .docEndnotes,
        .docEpilogue, .docErrata, .docForeword, .docGlossary, .docIntroduction, .docPart, .docPreface, .docPrologue,
      ],
      [.landmark, .navigation]: [.docIndex, .docPagelist, .docToc],
      [.link]: [.docBacklink, .docBiblioref, .docGlossref, .docNoteref],
      [.listitem]: [.docBiblioentry, .docEndnote],
      [.menuitem, .checkbox]: [.menuitemcheckbox],
      [.menuitem, .radio]: [.menuitemradio],
      [.note]: [.docFootnote, .docNotice, .docTip],
      [.progressbar]: [.meter],
      [.separator]: [.docPagebreak],
      [.table]: [.grid],
      [.table, .grid]: [.treegrid],
      [.textbox]: [.datePicker, .timePicker, .dateTimePicker],
    ]
    var table = KeywordTable<Role, Roles>()
    for (general, roles) in specialKinds { for role in roles { table[role] = general } }
    return table
  }()
}

package typealias Roles = KeywordSet<Role>

extension Roles {
  /// Can be typed in.
  package static let fields: Roles = [.textbox, .textArea, .searchbox]

  /// Can be activated, adjusted or typed in.
  package static let controls: Roles = fields.union([
    .button, .link, .adjustable, .keyboardKey, .switch, .backButton, .tab, .checkbox, .radio, .combobox, .menuitem,
    .clickable, .longClickable, .toggleButton,
  ])

  /// What a single element can be, as opposed to a container. UIKit lets one element be several of these.
  package static let elements: Roles = controls.union([.heading, .image, .progressbar, .tabBar])

  /// What a listener is told of on the way in.
  package static let containers: Roles = [.group, .list, .series, .tablist, .table, .landmark, .dialog, .alert]

  /// The kinds of element and container that have a word of their own, which is said at a stop or a group.
  package static let specific: Roles = [
    .banner, .navigation, .main, .complementary, .contentinfo, .search, .form, .region, .radiogroup, .listbox, .menu,
    .menubar, .toolbar, .tabpanel, .tree, .grid, .article, .figure, .spinbutton, .option, .treeitem, .meter, .separator,
    .alertdialog, .iframe, .status, .log, .note, .tooltip, .descriptionList, .term, .definition, .figcaption,
  ]

  /// The HTML controls that some readers tell from others of the same ARIA role.
  package static let htmlControls: Roles = dates.union([.select, .datalist, .summary, .colorPicker])
  package static let dates: Roles = [.datePicker, .timePicker, .dateTimePicker]

  package static let cells: Roles = [.cell, .gridcell, .columnheader, .rowheader]

  /// These flow with the text around them.
  package static let phrases: Roles = [
    .text, .listMarker, .abbr, .code, .deletion, .emphasis, .insertion, .mark, .strong, .subscript, .superscript, .time,
  ]
}
