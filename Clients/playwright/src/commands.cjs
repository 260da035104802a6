// Guidepup's names for the commands that utter has keys for.

/** @typedef {Record<string, string>} Keys */

/** @type {(next: string, previous: string, letters: Keys, modifiers?: string) => Keys} Shift goes back. */
const quickKeys = (next, previous, letters, modifiers = "") =>
  Object.fromEntries(
    Object.entries(letters).flatMap(([kind, letter]) => [
      [next + kind, modifiers + letter],
      [previous + kind, `${modifiers}Shift+${letter}`],
    ])
  );

const headingLevels = Object.fromEntries([..."123456"].map((level) => [`HeadingLevel${level}`, level]));

/** @type {(letters: Keys) => Keys} What NVDA and JAWS share, with each one's own letters. */
const onWindows = (letters) => ({
  moveToNext: "ArrowDown", moveToPrevious: "ArrowUp", readNextFocusableItem: "Tab", activate: "Enter",
  performDefaultActionForItem: "Enter", exitFocusMode: "Escape", stopSpeech: "Control", sayAll: "Insert+ArrowDown",
  readLine: "Insert+ArrowUp", reportCurrentFocus: "Insert+Tab", reportTitle: "Insert+t",
  moveToNextColumn: "Control+Alt+ArrowRight", moveToPreviousColumn: "Control+Alt+ArrowLeft",
  moveToNextRow: "Control+Alt+ArrowDown", moveToPreviousRow: "Control+Alt+ArrowUp", moveToStartOfContainer: "<",
  ...quickKeys("moveToNext", "moveToPrevious", {
    Heading: "h", List: "l", ListItem: "i", Table: "t", NonLinkedText: "n", FormField: "f", UnvisitedLink: "u",
    EditField: "e", Button: "b", Checkbox: "x", ComboBox: "c", Frame: "m", Graphic: "g", ...headingLevels, ...letters,
  }),
});

/** @type {Keys} */
const nvda = {
  ...onWindows({
    Link: "k", Landmark: "d", RadioButton: "r", BlockQuote: "q", Separator: "s", EmbeddedObject: "o", Annotation: "a",
  }),
  toggleBetweenBrowseAndFocusMode: "Insert+Space", movePastEndOfContainer: ",", openLongDescription: "Insert+d",
  moveToPreviousLineInReview: "Numpad7", reportCurrentLineInReview: "Numpad8", moveToNextLineInReview: "Numpad9",
  moveToPreviousWordInReview: "Numpad4", reportCurrentWordInReview: "Numpad5", moveToNextWordInReview: "Numpad6",
  moveToPreviousCharacterInReview: "Numpad1", reportCurrentCharacterInReview: "Numpad2",
  moveToNextCharacterInReview: "Numpad3",
};

/** @type {Keys} Guidepup has no JAWS, so these take NVDA's names. */
const jaws = {
  ...onWindows({ Link: "u", Landmark: "r", RadioButton: "a", Separator: "-" }),
  toggleBetweenBrowseAndFocusMode: "Insert+z", movePastEndOfContainer: ">",
};

const VO = "Control+Alt+";

/** @type {Keys} */
const voiceOver = {
  moveToNext: `${VO}ArrowRight`, moveToPrevious: `${VO}ArrowLeft`, moveDown: `${VO}ArrowDown`, moveUp: `${VO}ArrowUp`,
  performDefaultActionForItem: `${VO}Space`, stopAction: "Escape", interactWithItem: `${VO}Shift+ArrowDown`,
  stopInteractingWithItem: `${VO}Shift+ArrowUp`, describeItem: `${VO}F3`, describeItemWithKeyboardFocus: `${VO}F4`,
  hearWindowSummary: `${VO}F2`, readAllText: `${VO}a`, readLine: `${VO}l`, readWord: `${VO}w`, readCharacter: `${VO}c`,
  moveToFirst: `${VO}Home`, moveToAreaTop: `${VO}Home`, moveToVisibleAreaTop: `${VO}Home`,
  moveToBeginningOfText: `${VO}Home`, moveToLast: `${VO}End`, moveToAreaBottom: `${VO}End`,
  moveToVisibleAreaBottom: `${VO}End`, moveToEndOfText: `${VO}End`,
  ...quickKeys(
    "findNext", "findPrevious",
    { Heading: "h", Link: "l", Control: "j", Table: "t", List: "x", Graphic: "g", PlainText: "p" }, `${VO}Meta+`
  ),
  ...quickKeys("moveToNext", "moveToPrevious", { Frame: "f", AutoWebSpot: "n" }, `${VO}Meta+`),
};

module.exports = { jaws, nvda, voiceOver };
