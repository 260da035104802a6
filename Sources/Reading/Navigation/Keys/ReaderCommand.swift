import Support
import UITree

/// Who gets the arrows and the letters.
package enum Mode: String, Keyword {
  /// The screen reader, which moves its own cursor by them.
  case browse
  /// The app.
  case focus
}

/// What a screen reader does for one of its keys.
package enum ReaderCommand: Hashable, Sendable {
  case move(Movement, by: TextUnit)
  /// Many lines at once.
  case page(Movement)
  /// To the first or the last character of the line.
  case lineEdge(Movement)
  case jump(Movement, to: QuickKeyTarget)
  /// To the start of the container, or past its end.
  case leaveContainer(Movement)
  /// Along the row or the column.
  case cell(Movement, along: Cell.Header)
  /// To the table's first or last cell.
  case corner(Movement)
  /// Reads the rest of the row or the column and moves along it, or reads all of it and stays.
  case readCells(along: Cell.Header, fromCursor: Bool)
  case readAll
  /// Says the unit at the cursor.
  case current(TextUnit)
  /// Describes the element at the cursor.
  case describeCursor
  case describeFocus
  case title
  /// Reads what `aria-details` leads to.
  case details
  case stop
  case switchMode
  /// Ends a focus mode that began by itself.
  case leaveFocusMode
  case activate
  /// Opens or closes the list of a combo box.
  case toggleList
  case tab(Movement)
  /// Goes into a control, whose value the arrows then change, or comes out of it.
  case interact(Bool)
}
