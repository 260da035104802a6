# German. en.yaml explains each entry.
version: 1

words: {
  button: Taste, backButton: Zurück-Taste, switchButton: Umschalttaste, toggleButton: Umschalttaste,
  menuButton: Menütaste, tab: Tab, textField: Textfeld, secureTextField: sicheres Textfeld, searchField: Suchfeld,
  heading: Überschrift, headingLevel: "Überschrift Ebene {number}", link: Link, adjustable: einstellbar,
  spinButton: Drehfeld, image: Bild, checkbox: Markierungsfeld, radio: Optionsfeld, comboBox: Kombinationsfeld,
  menuItem: Menüeintrag, option: Option, treeItem: Baumeintrag, progress: Fortschrittsanzeige, meter: Messanzeige,
  separator: Trennlinie, rowHeader: Zeilentitel, columnHeader: Spaltentitel,
  selected: ausgewählt, notSelected: nicht ausgewählt, dimmed: grau dargestellt, enabled: verfügbar, "on": ein,
  "off": aus, mixed: gemischt, checked: markiert, notChecked: nicht markiert, pressed: gedrückt,
  notPressed: nicht gedrückt, expanded: erweitert, collapsed: reduziert, required: erforderlich, invalid: ungültig,
  readOnly: schreibgeschützt, hasPopup: mit Einblendmenü, editing: wird bearbeitet, unlabelled: ohne Beschriftung,
  oneCharacter: ein Zeichen, characters: "{number} Zeichen", capital: groß,
  hiddenText: zum Schutz der Privatsphäre verborgen,
  position: "{number} von {total}", row: "Zeile {number}", column: "Spalte {number}",
  spansRows: "umfasst {number} Zeilen", spansColumns: "umfasst {number} Spalten", listStart: Anfang der Liste,
  listEnd: Ende der Liste, landmarkStart: Orientierungspunkt, landmarkEnd: Ende, dialog: Dialog, alert: Hinweis,
  group: Gruppe, list: Liste, table: Tabelle, grid: Raster, tabList: Tableiste, tabPanel: Tab-Inhalt,
  radioGroup: Optionsgruppe, listBox: Listenfeld, menu: Menü, menuBar: Menüleiste, toolbar: Symbolleiste, tree: Baum,
  article: Artikel, figure: Abbildung, landmark: Orientierungspunkt, banner: Banner, navigation: Navigation,
  sortedAscending: aufsteigend sortiert, sortedDescending: absteigend sortiert, current: aktuell,
  currentPage: aktuelle Seite, currentStep: aktueller Schritt, currentLocation: aktueller Ort,
  currentDate: aktuelles Datum, currentTime: aktuelle Uhrzeit, alertDialog: Warndialog, frame: Rahmen,
  main: Hauptinhalt, complementary: Ergänzung, contentInfo: Fußzeile, search: Suche, form: Formular, region: Bereich,
  textArea: mehrzeiliges Textfeld, select: Einblendmenü, editableComboBox: Kombinationsfeld, datalist: Textfeld,
  summary: Zusammenfassung, colorPicker: Farbauswahl, datePicker: Datumsauswahl, timePicker: Zeitauswahl,
  dateTimePicker: Datums- und Zeitauswahl, samePageLink: Link auf dieser Seite, menuPopup: öffnet Menü,
  listBoxPopup: öffnet Liste, treePopup: öffnet Baum, gridPopup: öffnet Raster, dialogPopup: öffnet Dialog,
  autocomplete: mit Autovervollständigung, editable: bearbeitbar, multiLine: mehrzeilig, hasDetails: hat Details,
  blank: leer, bullet: Punkt, contentsSelected: Inhalt ausgewählt, containsText: enthält Text,
  minimum: "Minimum {what}", maximum: "Maximum {what}", description: Beschreibung, error: "Fehler: ungültige Eingabe",
  check: markieren, uncheck: Markierung entfernen, press: drücken, removed: entfernt, status: Status, log: Protokoll,
  note: Anmerkung, tooltip: Kurzinfo, descriptionList: Beschreibungsliste, term: Begriff, definition: Definition,
  caption: Beschriftung, bannerEdge: Banner, contentInfoEdge: Fußzeile, complementaryEdge: Ergänzung,
  items: "{number} Einträge", oneItem: ein Eintrag, level: "Ebene {number}",
  itemLevel: "Ebene {number}",
  tableSize: "{rows} Zeilen, {columns} Spalten", rowOfTotal: "Zeile {number} von {total}",
  columnOfTotal: "Spalte {number} von {total}", start: "Anfang, {what}", end: "Ende, {what}", inside: "in {what}",
  outOf: "{what} verlassen", outOfList: Liste verlassen,
  checkMenuItem: Menüeintrag mit Häkchen, radioMenuItem: Menüeintrag zur Auswahl, editor: bearbeitbarer Text,
  listItem: Listeneintrag, cell: Zelle, tableRow: Zeile, math: Formel, horizontal: waagerecht, vertical: senkrecht,
  formField: Formularfeld, editField: Eingabefeld, paragraph: Absatz, textParagraph: Textabsatz,
  unvisitedLink: unbesuchter Link, visitedLink: besuchter Link, annotation: Anmerkung,
  embeddedObject: eingebettetes Objekt, focused: fokussiert, linked: verlinkt, clickable: anklickbar,
  multiSelect: Mehrfachauswahl, hasComment: hat Kommentar, hasFootnote: hat Fußnote, percent: "{number} Prozent",
  blockquote: Zitatblock, code: Code, document: Dokument, application: Anwendung, treeGrid: Baumtabelle,
  deleted: gelöscht, inserted: eingefügt, highlighted: hervorgehoben,
  bareTableSize: "{columns} Spalten und {rows} Zeilen", withItems: "mit {number} Einträgen",
  withTerms: "mit {number} Begriffen", atLevel: "auf Ebene {number}", through: "bis {what}",
  spansBoth: "über {rows} Zeilen und {columns} Spalten", browseMode: Lesemodus, focusMode: Fokusmodus,
  noNext: "{what}: danach nicht gefunden", noPrevious: "{what}: davor nicht gefunden", wrappingToTop: weiter am Anfang,
  wrappingToBottom: weiter am Ende, notInContainer: nicht in einem Container, noDetails: keine weiteren Details,
  notInTable: nicht in einer Tabelle, startOfRow: Anfang der Zeile, endOfRow: Ende der Zeile,
  topOfColumn: Anfang der Spalte, bottomOfColumn: Ende der Spalte, textSelected: "{what} markiert",
  textUnselected: "{what} nicht mehr markiert", selectionRemoved: Markierung entfernt,
  isAtCursor: ist im VoiceOver-Cursor, hasKeyboardFocus: hat den Tastaturfokus,
  activateHint: Zum Aktivieren doppeltippen., toggleHint: Zum Umschalten doppeltippen.,
  adjustHint: Zum Anpassen des Wertes mit einem Finger nach oben oder unten streichen.,
  editHint: Zum Bearbeiten doppeltippen., changeHint: Zum Ändern doppeltippen.,
  longPressHint: Für langes Drücken doppeltippen und halten., misspelledHint: Falsch geschriebene Wörter stehen im Rotor,
  actionsHint: Aktionen verfügbar, contentHint: Weitere Inhalte verfügbar,
}
talkback: {button: Schaltfläche, switchButton: Schalter, adjustable: Schieberegler, dimmed: deaktiviert, list: in Liste}
talkback-web: {secureTextField: Passwort}
aria: {switchButton: Schalter, adjustable: Schieberegler, dimmed: deaktiviert}

numberWords: true
compoundParts: [hundert, tausend, vierzig]
ordinalDot: true
oblique: {-ein: einem, -eine: einer}
silentBetweenWords: [/]
genders:
  masculine: [
    -artikel, -eintrag, -kommentar, -beitrag, -termin, -anruf, -fehler, -ordner, -kontakt, -punkt, -platz, -stock, -gast,
    -nutzer, -teilnehmer, -treffer, -stern, -titel, -versuch, -schritt, -aufruf, -geburtstag, -advent, -abonnent,
    -sprung, uhr, erwachsener, like, euro, cent, dollar, franken,
  ]
  feminine: [
    -ung, -ungen, -heit, -keit, -schaft, -tion, -nachricht, -nachrichten, -datei, -dateien, -mail, -seite, -person,
    -aufgabe, -antwort, -frage, -karte, -nacht, -etage, -klasse, -liga, -runde, -halbzeit, -auflage, -folge, -staffel,
    -zeile, -spalte, -gruppe, -notiz, -stimme, -fahrt, app, million, milliarde, billion, krone, rupie, lira, hrywnja,
    tasse, packung, dose, zitrone, zwiebel,
  ]
  neuter: [
    -foto, -bild, -video, -element, -ergebnis, -produkt, -dokument, -gerät, -zimmer, -kind, -zeichen, -wort, -stück,
    -mitglied, -konto, -update, -ticket, -quartal, -jahrhundert, -geschoss, -semester, mal, prozent,
  ]

terms: {
  plus: "plus {amount}", plusOrMinus: "plus minus {amount}", range: bis, counter: "{index} von {count}",
  amountAndMinor: "{amount} {minor}", atLeast: "{amount} plus", ratio: zu, times: mal, by: mal,
  dividedBy: geteilt durch, versionPoint: Punkt, numberSign: "Nummer {digits}", phoneExtension: "Durchwahl {digits}",
  endingIn: "mit der Endung {digits}", icon: Symbol, flag: "Flagge {region}", space: Leerzeichen,
  centuryYear: "{century}hundert{rest}", clock: "{hours} {minute}", clockWhole: "{hours}", clockHour: Uhr,
  clockSeconds: "{time} und {seconds}", durationParts: "{first} und {last}",
  superscript: "hoch {amount}", braille: "Punkte {digits}", mixedFraction: "{whole} und {fraction}",
}

cues:
  code: [-code, -passwort, -kennwort, tan, plz, postleitzahl, kartennummer, kontonummer, geheimzahl, endet auf]
  reference: [-nummer, bestellung, auftrag, buchung, rechnung, referenz, flug]
  telephone: [telefonnummer, rufnummer, handynummer, handy, mobil, hotline]
  quantity: [anzahl, summe, betrag, gesamt, preis, zeilen, versuche]
  secret: [-code, -passwort, -kennwort, tan, geheimzahl]
  pickup: [abholcode]
  otherSense: [quellcode, dresscode, qr-code, strichcode, barcode, fehlercode]
  account: [-konto, -karte]
  listing: [seiten, räume, plätze, linien]
  entry: [geben sie, gib, nutzen sie, nutze, verwenden sie, verwende]
  copula: [ist, lautet]
  filler: [ist, lautet, nr, für, von]
  codeAfter: [ist ihr code, ist dein code, ist ihr bestätigungscode, ist dein bestätigungscode]
  extensionMark: [durchwahl]
  suffix: [er, ern, fach, mal, jährig, jährige, jährigen, stellig, stellige, stelligen]
  street: [-straße, -strasse, str, -weg, -platz, -allee, -gasse, -damm, -ring, adresse, anschrift, postfach]
  duration: [
    dauer, länge, laufzeit, verbleibend, restzeit, gesamtzeit, fahrzeit, rundenzeit, bestzeit, spielzeit, verstrichen,
    pace,
  ]
  time: [uhrzeit, um]
  counter: [seite, schritt, zeichen, rate]
  date: [datum, jahr, geburtsdatum, baujahr, ©]
  expiry: [gültig bis]
  year: [seit, jahre]
  score: [gewann, gewinnt, besiegte, besiegt, verlor, sieg, niederlage, sätzen]
  version: [version]
  numeral: [teil, kapitel, band]
  clockMark: [uhr]
  article: [am, vom, zum, den, dem, bis, ab, im, beim, zur, des]
  definite: [der, die, das]
  oblique: [seit, mit, nach, von, bei, aus]
  countdown: [in]
  naming: [kw, tag, top, sitz, sitzplatz, platz, reihe, gate, gleis, raum, zimmer, wohnung, linie, größe, klasse]
  measured: [flasche, tank, inhalt, akku, batterie, ladegerät, netzteil, leistung, spannung]
  adjective: [-e, -er, -es, -en, -em]
  ranked: [
    stock, etage, og, obergeschoss, platz, mal, klasse, liga, bundesliga, quartal, jahrhundert, advent, geburtstag, runde,
    halbzeit, auflage, semester, staffel, spieltag,
  ]
  minuteOfMatch: [der]

monthSpellings: {mrz mrz.: 3}
afterArticle: {"ter ": "ten "}

currencies: {$: [Dollar, Cent], £ GBP: [Pfund, Penny/Pence], CHF: [Franken, Rappen], ¥ JP¥ JPY: [Yen], ₩ KRW: [Won]}
currencySigns: {Euro: EUR}
minorUnits: {EUR USD: Cent}
regions: {CH LI: {currencySigns: {Fr.: CHF}}}
magnitudes: {tsd tsd. tausend: tausend}
units: {L: Liter, ℃: Grad Celsius, KB: Kilobyte, Mbit: Megabit, mAh: Milliamperestunde/Milliamperestunden/f}
abbreviations: {nr.: Nummer, z.b.: zum Beispiel, ca.: circa, inkl.: inklusive, zzgl.: zuzüglich, mwst.: Mehrwertsteuer}
keys: {⌘ cmd: Befehl, ⇧ shift umschalt: Umschalt, ⌥: Wahl, ⌃ strg ctrl: Steuerung, alt: Alt, entf: Entfernen}
characters: {"\t": Tabulator, "\n \r \r\n": Zeilenumbruch, "\_": geschütztes Leerzeichen}
keyNames: {
  shift: Umschalt, control: Steuerung, alt: Alt, super: Super, menu: Menü, enter: Eingabe, backspace: Rücktaste,
  tab: Tabulator, escape: Escape, delete: Entfernen, insert: Einfügen, home: Position eins, end: Ende,
  page-up: Bild auf, page-down: Bild ab, up: Pfeil hoch, down: Pfeil runter, left: Pfeil links, right: Pfeil rechts,
  caps-lock: Feststelltaste, num-lock: Num, scroll-lock: Rollen, print: Druck, pause: Pause, keypad: Nummernblock,
}
fractions: {
  1/2: ein halb/eine halbe, 1/3: ein Drittel, 2/3: zwei Drittel, 1/4: ein Viertel, 3/4: drei Viertel, 1/8: ein Achtel,
}
eras: {"v.\_chr. v.chr.": vor Christus, "n.\_chr. n.chr.": nach Christus}
operators: {"−": minus}
symbols: {
  "&": und, "@": at, "#": Raute, "%": Prozent, "+": plus, "=": gleich, "<": kleiner als, ">": größer als,
  "/": Schrägstrich, "*": Stern/Sterne, "_": Unterstrich, "•": Punkt/Punkte, "€": Euro,
  "°": Grad, "×": mal, "©": Copyright,
}
punctuation: {
  ".": Punkt/Punkte, ",": Komma, ":": Doppelpunkt, "-": Strich/Striche, "?": Fragezeichen, "!": Ausrufezeichen,
  "(": Klammer auf, ")": Klammer zu, "\"": Anführungszeichen,
  "…": Auslassungspunkte,
  "'": Apostroph,
}

# The engine reads these as words of the language.
lexicon:
  - {word: Kilobyte, phonemes: "k'i:lo:b,aIt"}
  - {word: Megabyte, phonemes: "m'e:gab,aIt"}
  - {word: Gigabyte, phonemes: "g'i:gab,aIt"}
  - {word: Terabyte, phonemes: "t'e:rab,aIt"}
  - {word: Megahertz, say: Mega-Hertz}
  - {word: Gigahertz, say: Giga-Hertz}
  - {word: circa, say: zirka}
