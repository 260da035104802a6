import Support

/// Everything that a screen reader says of its own accord.
package enum ReaderTerm: Int, NumberedKeyword {
  // Roles
  case button, backButton, switchButton, toggleButton, menuButton, tab, textField, secureTextField, searchField, heading
  case headingLevel, link, adjustable, spinButton, image, checkbox, radio, comboBox, menuItem, option, treeItem
  case progress, meter, separator, rowHeader, columnHeader
  case textArea, select, editableComboBox, datalist, summary, colorPicker, datePicker, timePicker, dateTimePicker
  case samePageLink, back, checkMenuItem, radioMenuItem, editor, listItem, cell, tableRow, math, horizontal, vertical
  // States
  case selected, notSelected, dimmed, enabled, on, off, mixed, checked, notChecked, pressed, notPressed, expanded
  case collapsed, required, invalid, readOnly, hasPopup, editing, unlabelled, oneCharacter, characters, capital
  case sortedAscending, sortedDescending, current, currentPage, currentStep, currentLocation, currentDate, currentTime
  case menuPopup, listBoxPopup, treePopup, gridPopup, dialogPopup, autocomplete, editable, multiLine, hasDetails
  case blank, bullet, contentsSelected, containsText, minimum, maximum, description, error, hiddenText
  case focused, linked, clickable, multiSelect, hasComment, hasFootnote, percent
  // Changes
  case check, uncheck, press, removed
  // Places
  case position, row, column, spansRows, spansColumns, listStart, listEnd, landmarkStart, landmarkEnd
  case dialog, alert, group, list, table, grid, tabList, tabPanel, radioGroup, listBox, menu, menuBar, toolbar, tree
  case article, figure, landmark, banner, navigation, main, complementary, contentInfo, search, form, region
  case alertDialog, frame, status, log, note, tooltip, descriptionList, term, definition, caption
  case bannerEdge, contentInfoEdge, complementaryEdge
  case items, oneItem, level, itemLevel, tableSize, rowOfTotal, columnOfTotal
  case start, end, inside, outOf, outOfList
  case blockquote, code, document, application, treeGrid, deleted, inserted, highlighted
  case bareTableSize, withItems, withTerms, atLevel, through, spansBoth
  // Hints
  case activateHint, toggleHint, adjustHint, editHint, changeHint, longPressHint, misspelledHint, actionsHint
  case contentHint

  // Answers to keys
  case browseMode, focusMode, noNext, noPrevious, wrappingToTop, wrappingToBottom, notInContainer, noDetails
  case formField, editField, paragraph, textParagraph, unvisitedLink, visitedLink, annotation, embeddedObject
  case notInTable, startOfRow, endOfRow, topOfColumn, bottomOfColumn
  case textSelected, textUnselected, selectionRemoved, isAtCursor, hasKeyboardFocus
  // What joins parts, ends a sentence, and stands between sentences
  case comma, fullStop, sentenceGap

  package static let names: [String] = caseNames

  /// Depends on the order of the cases, so put a new term in the right section.
  var field: Utterance.Field? {
    if [.row, .column, .rowOfTotal, .columnOfTotal].contains(self) { return .coordinate }
    return switch rawValue {
    case ..<Self.selected.rawValue: .role
    case ..<Self.position.rawValue: .state
    case ..<Self.activateHint.rawValue: .place
    default: nil
    }
  }

  var isNegation: Bool { self == .notChecked || self == .notPressed || self == .notSelected || self == .mixed }

  /// The names of the gaps that the term's wording may have.
  package var gaps: [String] {
    switch self {
    case .position, .rowOfTotal, .columnOfTotal: ["number", "total"]
    case .tableSize, .bareTableSize, .spansBoth: ["rows", "columns"]
    case .headingLevel, .oneCharacter, .characters, .row, .column, .spansRows, .spansColumns, .items, .oneItem, .level,
      .itemLevel, .percent, .withItems, .withTerms, .atLevel:
      ["number"]
    case .start, .end, .inside, .outOf, .minimum, .maximum, .through, .noNext, .noPrevious, .textSelected,
      .textUnselected:
      ["what"]
    default: []
    }
  }
}
