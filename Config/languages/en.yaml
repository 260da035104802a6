# English: what CLDR lacks, and where we say something else. The rest is in ../cldr/en.yaml, in the same format.
#
# To add a language, write a file named by its code with what you need of both: whatever is left out is spoken in
# English (words) or left to the engine (numbers and symbols). docs/languages.md has the entries that English has no
# use for.
#
# A noun is written singular/plural, with /f after it if it is feminine. A key may list several spellings, with
# spaces between them. {Braces} are gaps. They may stand in any order, and keep their English names.
version: 1

# Roles, states, places and hints, as VoiceOver words them.
words:
  button: button
  backButton: back button
  switchButton: switch button
  toggleButton: toggle button
  menuButton: menu button
  tab: tab
  textField: text field
  secureTextField: secure text field
  searchField: search field
  heading: heading
  headingLevel: heading level {number}
  link: link
  adjustable: adjustable
  spinButton: spin button
  image: image
  checkbox: checkbox
  radio: radio button
  comboBox: combo box
  menuItem: menu item
  option: option
  treeItem: tree item
  progress: progress bar
  meter: meter
  separator: separator
  rowHeader: row header
  columnHeader: column header
  selected: selected
  notSelected: not selected
  dimmed: dimmed
  enabled: enabled
  "on": "on"
  "off": "off"
  mixed: mixed
  checked: checked
  notChecked: not checked
  pressed: pressed
  notPressed: not pressed
  expanded: expanded
  collapsed: collapsed
  required: required
  invalid: invalid
  readOnly: read only
  hasPopup: has pop-up
  sortedAscending: sorted ascending
  sortedDescending: sorted descending
  current: current
  currentPage: current page
  currentStep: current step
  currentLocation: current location
  currentDate: current date
  currentTime: current time
  editing: is editing
  unlabelled: unlabelled
  oneCharacter: 1 character
  characters: "{number} characters"
  capital: capital
  hiddenText: hidden for privacy
  position: "{number} of {total}"
  row: row {number}
  column: column {number}
  spansRows: spans {number} rows
  spansColumns: spans {number} columns
  listStart: list start
  listEnd: list end
  landmarkStart: landmark
  landmarkEnd: end
  dialog: dialog
  alert: alert
  alertDialog: alert dialog
  frame: frame
  group: group
  list: list
  table: table
  grid: grid
  tabList: tab list
  tabPanel: tab panel
  radioGroup: radio group
  listBox: list box
  menu: menu
  menuBar: menu bar
  toolbar: toolbar
  tree: tree
  article: article
  figure: figure
  landmark: landmark
  banner: banner landmark
  navigation: navigation landmark
  main: main landmark
  complementary: complementary landmark
  contentInfo: content information landmark
  search: search landmark
  form: form landmark
  region: region
  textArea: multi line text field
  select: pop up button
  editableComboBox: combo box
  datalist: text field
  summary: summary
  colorPicker: color picker
  datePicker: date picker
  timePicker: time picker
  dateTimePicker: date and time picker
  samePageLink: same page link
  menuPopup: menu popup
  listBoxPopup: list box popup
  treePopup: tree popup
  gridPopup: grid popup
  dialogPopup: dialog popup
  autocomplete: has auto complete
  editable: editable
  multiLine: multi line
  hasDetails: has details
  blank: blank
  bullet: bullet
  contentsSelected: contents selected
  containsText: contains text
  minimum: min {what}
  maximum: max {what}
  description: description
  error: "error: invalid entry"
  check: check
  uncheck: uncheck
  press: press
  removed: removed
  status: status
  log: log
  note: note
  tooltip: tooltip
  descriptionList: description list
  term: term
  definition: definition
  caption: caption
  bannerEdge: banner
  contentInfoEdge: content information
  complementaryEdge: complementary information
  items: "{number} items"
  oneItem: 1 item
  level: level {number}
  itemLevel: level {number}
  tableSize: "{rows} rows, {columns} columns"
  rowOfTotal: row {number} of {total}
  columnOfTotal: column {number} of {total}
  start: "{what} start"
  end: "{what} end"
  inside: in {what}
  outOf: out of {what}
  outOfList: out of list
  checkMenuItem: check menu item
  radioMenuItem: radio menu item
  editor: editable text
  listItem: list item
  cell: cell
  tableRow: row
  math: math
  horizontal: horizontal
  vertical: vertical
  formField: form field
  editField: edit field
  paragraph: paragraph
  textParagraph: text paragraph
  unvisitedLink: unvisited link
  visitedLink: visited link
  annotation: annotation
  embeddedObject: embedded object
  focused: focused
  linked: linked
  clickable: clickable
  multiSelect: multi-select
  hasComment: has comment
  hasFootnote: has footnote
  percent: "{number} percent"
  blockquote: block quote
  code: code
  document: document
  application: application
  treeGrid: tree grid
  deleted: deleted
  inserted: inserted
  highlighted: highlighted
  bareTableSize: "{columns} columns and {rows} rows"
  withItems: with {number} items
  withTerms: with {number} terms
  atLevel: at level {number}
  through: through {what}
  spansBoth: spans {rows} rows and {columns} columns
  browseMode: browse mode
  focusMode: focus mode
  noNext: no next {what}
  noPrevious: no previous {what}
  wrappingToTop: wrapping to top
  wrappingToBottom: wrapping to bottom
  notInContainer: not in a container
  noDetails: no additional details
  notInTable: not in a table
  startOfRow: beginning of row
  endOfRow: end of row
  topOfColumn: top of column
  bottomOfColumn: bottom of column
  textSelected: "{what} selected"
  textUnselected: "{what} unselected"
  selectionRemoved: selection removed
  isAtCursor: is in the VoiceOver cursor
  hasKeyboardFocus: has keyboard focus
  activateHint: Double tap to activate.
  toggleHint: Double tap to toggle setting.
  adjustHint: Swipe up or down with one finger to adjust the value.
  editHint: Double tap to edit.
  changeHint: Double tap to change.
  longPressHint: Double tap and hold to long press.
  misspelledHint: Use the rotor to access Misspelled Words
  actionsHint: Actions available
  contentHint: More content available
  comma: ", "
  fullStop: "."
  sentenceGap: " "

# Where the other styles use other words. {what} stands for other words, such as a role.
talkback:
  switchButton: switch
  textField: edit box
  secureTextField: password
  checkbox: check box
  comboBox: drop down list
  adjustable: slider
  mixed: partially checked
  dimmed: disabled
  editing: editing
  list: in list
  activateHint: Double-tap to activate
  toggleHint: Double-tap to toggle
  adjustHint: Swipe up or swipe down to adjust
  editHint: Double-tap to edit text
  changeHint: Double-tap to change
  longPressHint: Double-tap and hold to long press
aria:
  switchButton: switch
  adjustable: slider
  dimmed: disabled
nvda:
  switchButton: switch
  textField: edit
  searchField: edit
  textArea: edit
  secureTextField: edit, protected
  select: combo box
  datalist: combo box
  summary: button
  colorPicker: button
  adjustable: slider
  image: graphic
  checkbox: check box
  headingLevel: heading, level {number}
  samePageLink: same page, link
  treeItem: tree view item
  meter: progress bar
  dimmed: unavailable
  mixed: half checked
  invalid: invalid entry
  menuPopup: subMenu
  listBoxPopup: opens list
  treePopup: opens tree
  gridPopup: opens grid
  dialogPopup: opens dialog
  group: grouping
  radioGroup: grouping
  log: grouping
  grid: table
  descriptionList: list
  listBox: list
  tabList: tab control
  tabPanel: property page
  toolbar: tool bar
  tree: tree view
  form: form
  contentInfo: content info landmark
  items: with {number} items
  oneItem: with 1 item
  tableSize: with {rows} rows and {columns} columns
  checkMenuItem: menu item
  editor: section
  treeGrid: table
  notInTable: not in a table cell
  startOfRow: edge of table
  endOfRow: edge of table
  topOfColumn: edge of table
  bottomOfColumn: edge of table
jaws:
  switchButton: switch
  textField: edit
  searchField: edit
  textArea: edit
  secureTextField: password edit
  spinButton: edit, spinbox
  select: combo box
  editableComboBox: edit combo
  datalist: edit combo
  summary: button
  colorPicker: button
  adjustable: slider
  horizontal: left right
  vertical: up down
  editor: edit
  image: graphic
  checkbox: check box
  dimmed: unavailable
  mixed: partially checked
  invalid: invalid entry
  menuPopup: menu
  listBoxPopup: has popup listbox
  treePopup: has popup tree
  gridPopup: has popup grid
  dialogPopup: has popup dialog
  radioGroup: group
  log: group
  descriptionList: definition list
  banner: banner region
  navigation: navigation region
  main: main region
  complementary: complementary region
  contentInfo: content info region
  search: search region
  form: form region
  items: of {number} items
  oneItem: of 1 items
  level: nesting level {number}
  tableSize: with {columns} columns and {rows} rows
  browseMode: use virtual PC cursor on
  focusMode: use virtual PC cursor off
voiceover-mac:
  switchButton: switch
  textField: edit text
  textArea: edit text
  datalist: edit text
  secureTextField: secure edit text
  searchField: search text field
  spinButton: incrementable edit text number field
  adjustable: slider
  notChecked: unchecked
  invalid: invalid data
  grid: table
  status: application status
  banner: banner
  navigation: navigation
  main: main
  complementary: complementary
  contentInfo: content information
  search: search
  form: form
  tableSize: "{columns} columns, {rows} rows"
  end: end of {what}
  editor: edit text
  noNext: "{what} not found"
  noPrevious: "{what} not found"
orca:
  switchButton: switch
  textField: entry
  searchField: entry
  textArea: entry
  editor: entry
  editField: entry
  secureTextField: password text
  select: combo box
  editableComboBox: editable combo box
  datalist: editable combo box
  summary: toggle button
  colorPicker: button
  menuButton: button
  samePageLink: link
  adjustable: slider
  checkbox: check box
  tab: page tab
  headingLevel: heading {number}
  meter: level bar
  dimmed: grayed
  mixed: partially checked
  invalid: invalid entry
  menuPopup: opens menu
  listBoxPopup: opens listbox
  treePopup: opens tree
  gridPopup: opens grid
  dialogPopup: opens dialog
  hasPopup: opens menu
  current: current item
  group: panel
  radioGroup: panel
  tabList: page tab list
  tabPanel: scroll pane
  toolbar: tool bar
  grid: table
  treeGrid: tree table
  frame: internal frame
  banner: banner
  navigation: navigation
  main: main content
  complementary: complementary content
  contentInfo: information
  search: search
  form: form
  alert: notification
  status: status bar
  note: comment
  term: description term
  definition: description value
  deleted: deletion
  inserted: insertion
  highlighted: highlight
  items: with {number} items
  oneItem: with 1 item
  level: nesting level {number}
  itemLevel: tree level {number}
  tableSize: with {rows} rows {columns} columns
  spansRows: cell spans {number} rows
  spansColumns: cell spans {number} columns
  spansBoth: cell spans {rows} rows {columns} columns
  outOf: leaving {what}
  noNext: no more {what}
  noPrevious: no more {what}
  selectionRemoved: text unselected
# Orca's words for what it can find no more of.
orca-plurals:
  heading: headings
  link: links
  unvisitedLink: unvisited links
  visitedLink: visited links
  formField: form fields
  button: buttons
  editField: entries
  comboBox: combo boxes
  checkbox: check boxes
  radio: radio buttons
  list: lists
  listItem: list items
  table: tables
  landmark: landmarks
  image: images
  blockquote: blockquotes
  separator: separators
  paragraph: paragraphs
  clickable: clickables

# Where VoiceOver and TalkBack use other words on the web than in an app.
voiceover-web:
  menuButton: popup button
  spinButton: text field
  notChecked: unchecked
  invalid: invalid data
  definition: description
  descriptionList: definition list
  banner: banner
  navigation: navigation
  main: main
  complementary: complementary
  contentInfo: content information
  search: search
  form: form
talkback-web:
  searchField: edit box
  textArea: edit box
  editableComboBox: edit box
  datalist: edit box
  select: menu pop up button
  menuButton: pop up button
  summary: disclosure triangle
  checkbox: checkbox
  image: graphic
  headingLevel: heading {number}
  pressed: "on"
  notPressed: "off"

# Whether numbers are put into words. English and Mandarin have grammars of their own, and CLDR has rules for many others.
numberWords: true
ordinalSuffixes: [st, nd, rd, th]
# Whether 7/12 is seven twelfths, and not seven of twelve.
sharesAsFractions: false
# What mobile numbers of eleven digits start with, where they are written without a break.
mobilePrefixes: []

terms:
  plus: plus {amount}
  plusOrMinus: plus or minus {amount}
  pause: ", "
  range: to
  percent: "{amount} percent"
  perMille: "{amount} per mille"
  counter: "{index} of {count}"
  mixedFraction: "{whole} and {fraction}"
  amountAndMinor: "{amount} and {minor}"
  atLeast: "{amount} plus"
  ratio: to
  times: times
  by: by
  dividedBy: divided by
  versionPoint: point
  numberSign: number {digits}
  phoneExtension: extension {digits}
  endingIn: ending in {digits}
  icon: icon
  flag: "{region} flag"
  space: space
  about: about
  superscript: superscript {amount}
  braille: dots {digits}
  regnal: the {ordinal}
  monthDay: "{month} {day}"
  dayMonth: the {day} of {month}
  withYear: "{date}, {year}"
  monthYear: "{month} {year}"
  clock: "{hour} {minute}"
  clockEarly: "{hour} oh {minute}"
  clockWhole: "{hour} o'clock"
  clockSeconds: "{time} and {seconds}"
  meridiem: "{time} {meridiem}"
  am: AM
  pm: PM
  durationParts: "{first} and {last}"

# The words that say what a number is. They are added to those in und.yaml.
cues:
  # These make a code of any three characters or more...
  code: [
    passphrase, token, card number, card, security number, ssn, account number, routing number, license key,
    licence key, product key, serial number, postal code, ending in, ends in, ending, last four, last 4, coupon,
    voucher, verification, hash, checksum, commit,
  ]
  # ...and these of four or more, unless it is written as an amount.
  reference: [
    order, tracking, booking, reference, ref, confirmation, invoice, ticket, case, flight, serial, id, sku, isbn,
    account, receipt, policy, reservation, transaction id, member number, model number, pnr, vin, plate,
  ]
  telephone: [telephone, mobile, cell, call, dial, hotline, helpline, whatsapp, contact number, ext, extension]
  # These say that it is an amount after all.
  quantity: [
    lines of, number of, no. of, count, total, amount, balance, quantity, qty, price, cost, fee, limit, length,
    attempts, remaining, followers, following, likes, views, visits, downloads, subscribers, score, points, population,
    items, steps, raised, earned, saved, won, spent, worth, bal, people, pop,
  ]
  # Wherever one of these stands in a message, the one number that it offers is its code...
  secret: [verification number, one-time key]
  pickup: [pickup code, pick-up code, collection code, locker code]
  # ...unless it is part of one of these.
  otherSense: [
    source code, lines of code, line of code, dress code, qr code, bar code, area code, country code, error code,
    status code, exit code, code review, code reviews, code base, code of, code editor,
  ]
  # After one of these, even one star or a few dots hide the start of a number.
  account: [bal, balance, account, acct, a/c, checking, savings, card, visa, mastercard, amex]
  # Where a text has one of these, digits before a name or after a comma may be a postcode.
  street: [street, road, rd, avenue, ave, lane, boulevard, blvd, nagar, address, po box]
  # What follows is several numbers, however much it looks like one.
  listing: [pages, pp, rooms, seats, rows, gates, buses, routes]
  # These offer a number as that code. One of six digits needs no offering.
  entry: [enter, type, type in, input, key in, show, quote, reply, reply with, sign in with, log in with]
  filler: [
    is, was, are, has, expires, number, "no", nr, id, me, us, at, for, from, sent, in, with, "on", to, below, here,
    field, entry, reads, digits, ref, mob,
  ]
  codeAfter: [
    is your code, is your verification, is your security, is your login, is your one-time, is your otp, is your pin,
    is your confirmation, to sign in, to log in, to login, to verify, to confirm, to authenticate, as your code,
  ]
  extensionMark: [ext, extension, x]
  duration: [
    duration, length, runtime, elapsed, remaining, timer, countdown, playback, position, lap, pace, stopwatch,
    time left, expires in, resend in, took, lasts, total time, moving time, best time, finish time,
  ]
  elapsed: [posted, updated, edited, ago, age, seen, active]
  durationAfter: [ago, left, remaining, elapsed, long]
  # "In 01:30" is a length of time, unless the "in" is part of one of the `time` cues.
  countdown: [in]
  time: [
    time of day, clock, alarm, at, today, tomorrow, yesterday, departs, arrives, departure, arrival, timestamp, backup,
    backed up, sync, synced, saved, modified, created, received, checked, refreshed, login, started, finished, check in,
    open, hours, check-in, clock in, clocked in, sign in, signed in, log in, logged in,
  ]
  # After these, a letter beside a number is part of a name. Beside the next, it is a unit.
  naming: [
    seat, row, gate, apartment, apt, flat, room, suite, platform, bay, stand, route, bus, line, floor, size, plot,
    day, gold,
  ]
  measured: [of, bottle, bottles, tank, jug, capacity, volume, battery, charger, charging, bulb, power, voltage, backpack]
  standard: [en, bs, form, model]
  counter: [
    page, line, step, slide, photo, image, question, track, item, used, progress, score, rating, characters, level, attempt,
  ]
  date: [
    date, year, month, born, birthday, dob, due, ends, starts, founded, released, published, established, copyright, ©,
    vintage,
  ]
  expiry: [expires, expiry, expiration, exp, valid thru, valid until]
  year: [
    in, since, until, till, from, by, circa, est, class of, spring, summer, autumn, fall, winter, before, after,
    spring of, summer of, autumn of, fall of, winter of, end of, start of, during,
  ]
  era: [ad, bc, bce, ce, a.d, b.c]
  unbrokenTime: [hrs]
  score: [beat, beats, won, lost, defeated, win, victory, defeat]
  decade: [the, early, late, mid, your, their, his, her, my]
  version: [version, ver, build, release, firmware, ios, android, macos, section]
  numeral: [
    part, chapter, volume, vol, book, act, scene, section, article, phase, stage, level, type, class, tier, episode,
    season, war, bowl, title, mark, grade, appendix,
  ]
  monarch: [henry, george, edward, charles, james, william, richard, elizabeth, louis, philip, paul, john, leo, benedict]
  article: [the]
  dateLink: [of]
  ambiguousMonth: [may, march, mar]
  ambiguousMagnitude: [lpa, cr, l]
  # A cue that starts with a hyphen is the end of a word.
  plural: [-s]

# Each is its name, and then its abbreviations.
weekdays: [Tuesday tues, Thursday thur thurs]
ordinalDays: true
# Changes to a date that follows one of the `article` cues.
afterArticle: {"the ": ""}
# With nothing to say which it is, 1:02:03 is taken for a length of time.
threePartsAsClock: false
# Whether 1984 on its own is a year.
bareYears: true
# Whether 30:28 may be a score, and so needs a cue to be a length of time.
scoresLikeTimes: false
# Whether every part of a time is said, even the zeros of 10:00:00. This, scoresLikeTimes and sharesAsFractions are true
# by default in a file that has `separatesWords: false`, for a language without spaces.
fullClock: false

# Each is its major unit, and then any minor one.
currencies:
  $: [dollar/dollars, cent/cents]
  £ GBP: [pound/pounds, penny/pence]
  ¥ ￥ JP¥ JPY: [yen]
  CNY RMB CN¥: [yuan]
  ₩ KRW: [won]
  ₹ INR Rs Rs.: [rupee/rupees, paisa/paise]
  ₽ RUB: [ruble/rubles, kopek/kopeks]
  R$ BRL: [real/reais, centavo/centavos]
  ₱: [peso/pesos, centavo/centavos]
  ₺: [lira]
  ₪: [shekel/shekels]
  ₫: [dong]
  ฿: [baht]
  ₦: [naira]
  ₿ BTC: [bitcoin]
  ¢: [cent/cents]
# Other ways to write a currency that has a name already.
currencySigns: {C$: CAD, AU$: AUD, S$: SGD}
minorUnits: {USD CAD AUD NZD HKD SGD EUR: cent/cents, CHF: centime/centimes, MXN: centavo/centavos}

magnitudes: {
  mn: million, bn: billion, tn: trillion, lakh lakhs lac lacs: lakh, cr crore crores: crore, "lakh\_crore": lakh crore,
}

# What differs in some regions.
regions:
  GB IE AU NZ ZA IN SG NG KE:
    andAfterHundreds: true
  GB IE:
    unclearUnits: [s, m, t, pt]
  IN:
    magnitudes: {l: lakh, tcr: thousand crore, lcr: lakh crore}

timeUnits:
  secs: second/seconds
  m mins: minute/minutes
  hrs: hour/hours
  mo mos: month/months

# Straight after a whole number, as in 5m, these are not taken for units.
unclearUnits: [s, m, t]
units:
  µs: microsecond/microseconds
  µm: micrometer/micrometers
  yds: yard/yards
  cm2: square centimeter/square centimeters
  ㎡ sqm: square meter/square meters
  sqft: square foot/square feet
  cc: cubic centimeter/cubic centimeters
  ml: milliliter/milliliters
  cl: centiliter/centiliters
  dl: deciliter/deciliters
  µg mcg: microgram/micrograms
  kgs: kilogram/kilograms
  lbs: pound/pounds
  kph kmh: kilometer per hour/kilometers per hour
  mpg: mile per gallon/miles per gallon
  rpm: revolution per minute/revolutions per minute
  bpm: beat per minute/beats per minute
  fps: frame per second/frames per second
  ℃: degree Celsius/degrees Celsius
  ℉: degree Fahrenheit/degrees Fahrenheit
  hpa: hectopascal/hectopascals
  kpa: kilopascal/kilopascals
  stone: stone
  psi: pound per square inch/pounds per square inch
  kw: kilowatt/kilowatts
  Wh: watt hour/watt hours
  kWh kwh: kilowatt hour/kilowatt hours
  mV: millivolt/millivolts
  mA: milliamp/milliamps
  mAh mah: milliamp hour/milliamp hours
  hz: hertz
  khz: kilohertz
  mhz: megahertz
  ghz: gigahertz
  dB db: decibel/decibels
  KB kb: kilobyte/kilobytes
  mb: megabyte/megabytes
  gb: gigabyte/gigabytes
  tb: terabyte/terabytes
  KiB: kibibyte/kibibytes
  MiB: mebibyte/mebibytes
  GiB: gibibyte/gibibytes
  Mbit: megabit/megabits
  Gbit: gigabit/gigabits
  kbps: kilobit per second/kilobits per second
  mbps: megabit per second/megabits per second
  gbps: gigabit per second/gigabits per second
  pt pts: point/points

# One in lower case has a symbol in it, and matches in any case. One with capitals must be written so.
abbreviations:
  no.: number
  e.g.: for example
  i.e.: that is
  vs.: versus
  approx.: approximately
  n/a: not applicable
  w/o: without
  w/: with
  a.d.: AD
  b.c.: BC
  YoY: year over year
  QoQ: quarter over quarter
  MoM: month over month
  YTD: year to date
  FY: fiscal year

keys:
  ⌘ cmd command: command
  ⇧ shift: shift
  ⌥ opt option: option
  ⌃ ctrl control: control
  alt: alt
  win: windows
  meta: meta
  super: super
  fn: function
  del delete ⌫ ⌦: delete
  esc escape ⎋: escape
  enter return ⏎ ↩ ↵: enter
  tab ⇥: tab
  ins: insert
  pgup: page up
  pgdn: page down

operators:
  "<= ≤": less than or equal to
  ">= ≥": greater than or equal to
  "!= ≠": not equal to
  "->": arrow
  "&&": and and
  "||": or
  "⁻¹": to the minus one
  "⁻²": to the minus two
  "⁻³": to the minus three
  "++": plus plus
  "+/-": plus or minus
  "−": minus

# Named from the level `some` up.
symbols:
  "&": and/ampersands
  "@": at/at signs
  "#": hash/hashes
  "%": percent/percent signs
  "+": plus/pluses
  "=": equals/equals signs
  "<": less than/less than signs
  ">": greater than/greater than signs
  "/": slash/slashes
  "\\": backslash/backslashes
  "*": star/stars
  "_": underscore/underscores
  "|": bar/bars
  "~": tilde/tildes
  "^": caret/carets
  "$": dollar/dollar signs
  "€": euro/euro signs
  "£": pound/pound signs
  "¥": yen/yen signs
  "• ● ∙": bullet/bullets
  "·": dot/dots
  "° ": degrees
  "© ": copyright
  "®": registered
  "™": trademark
  "§": section
  "№": number
  "× ✕": times
  "÷": divided by
  "±": plus or minus
  "≈": approximately
  "∞": infinity
  "²": squared
  "³": cubed
  "←": left arrow/left arrows
  "→": right arrow/right arrows
  "↑": up arrow/up arrows
  "↓": down arrow/down arrows
  "★": star/stars
  "☆": empty star/empty stars
  "✓": check mark/check marks
  "■": square/squares
  "⋮ ⋯": more

# Named from the level `most` up, or for a mark that ends a clause at `all`. An address names them at any level.
punctuation:
  ".": dot/dots
  ",": comma/commas
  ":": colon/colons
  ";": semicolon/semicolons
  "!": exclamation mark/exclamation marks
  "?": question mark/question marks
  "-": dash/dashes
  "–": en dash/en dashes
  "—": em dash/em dashes
  "…": ellipsis/ellipses
  "'": apostrophe/apostrophes
  "\"": quote/quotes
  "“": left quote/left quotes
  "”": right quote/right quotes
  "`": backtick/backticks
  "(": left paren/left parens
  ")": right paren/right parens
  "[": left bracket/left brackets
  "]": right bracket/right brackets
  "{": left brace/left braces
  "}": right brace/right braces
  "‹": left angle
  "›": right angle

# For a character that is spelt, ahead of the tables above.
characters: {"&": ampersand, "\t": tab, "\n \r\n": line feed, "\r": carriage return, "\x85": next line}

# Other emoji and symbols have CLDR's names, and with this, Unicode's too. A key that starts with + is a later part of a
# sequence.
unicodeNames: true
emoji:
  ❤ ♥: red heart
  😍: heart eyes
  🙂: slight smile
  ✅ ✔: check mark
  ❗: exclamation mark
  ❓: question mark
  🔍 🔎: magnifying glass

# Letters that the engine would take for words when a code is spelt. A longer entry is respelt in any number.
letters: {a: eigh}

# Words that the engine gets wrong. These change the sound, and leave the spoken words readable.
lexicon:
  - {word: as read, say: as red}
  - {word: all read, say: all red}
  - {word: mark read, say: mark red}
  - {word: read receipts, say: red receipts}
  - {word: read-only, say: reed only}
  - {word: read only, say: reed only}
  # It would pause before "and", as between two numbers.
  - {word: hundred and, say: hundred-and}
  - {word: thousand and, say: thousand-and}
  - {word: "percent off", say: "percent off"}
  - {word: "St,", say: "Street,"}
  - {word: "St.,", say: "Street,"}

# What `utter audit` looks for in labels.
audit:
  generic: [button, btn, icon, image, img, picture, graphic, link, label, element, control, untitled, unlabeled, unlabelled]
  vague: [learn more, read more, click here, tap here, here, more info, see more, click, tap, this, details]
  gestures: [
    tap here, tap to, tap for, tap this, double tap, doubletap, click here, click to, click for, click this, double click,
    press here, press to, touch here, touch to, swipe to, swipe left to, swipe right to, swipe up to, swipe down to,
    long press, tap and hold,
  ]
  button: [button, btn]
  link: [link]
  image: [image, graphic]
  header: [heading, header]
  tabBarItem: [tab]
  checkbox: [checkbox, check box, checked, unchecked]
  switchButton: [switch, toggle]
  adjustable: [slider]
  textEntry: [text field, textfield, text box, input field, edit box]
  selected: [selected]
  notEnabled: [disabled, dimmed]
