# Dutch. en.yaml explains each entry.
version: 1

words: {
  button: knop, backButton: terugknop, switchButton: schakelaar, toggleButton: schakelknop, menuButton: menuknop,
  tab: tabblad, textField: tekstveld, datalist: tekstveld, secureTextField: beveiligd tekstveld, searchField: zoekveld,
  heading: kop, headingLevel: "kop niveau {number}", link: link, adjustable: aanpasbaar, spinButton: getalkiezer,
  image: afbeelding, checkbox: selectievakje, radio: keuzerondje, comboBox: keuzelijst, menuItem: menuonderdeel,
  option: optie, treeItem: boomonderdeel, progress: voortgangsbalk, meter: meter, separator: scheidingslijn,
  rowHeader: rijkop, columnHeader: kolomkop, selected: geselecteerd, notSelected: niet geselecteerd,
  dimmed: niet beschikbaar, enabled: beschikbaar, "on": aan, "off": uit, mixed: gemengd, checked: aangevinkt,
  notChecked: niet aangevinkt, pressed: ingedrukt, notPressed: niet ingedrukt, expanded: uitgevouwen,
  collapsed: samengevouwen, required: verplicht, invalid: ongeldig, readOnly: alleen-lezen, hasPopup: met menu,
  editing: wordt bewerkt, unlabelled: zonder label, oneCharacter: één teken, characters: "{number} tekens",
  capital: hoofdletter, position: "{number} van {total}", row: "rij {number}", column: "kolom {number}",
  hiddenText: verborgen voor privacy,
  spansRows: "beslaat {number} rijen", spansColumns: "beslaat {number} kolommen", listStart: begin van lijst,
  listEnd: einde van lijst, landmarkStart: oriëntatiepunt, landmark: oriëntatiepunt, landmarkEnd: einde,
  dialog: dialoogvenster, alert: melding, alertDialog: meldingsvenster, frame: frame, group: groep, list: lijst,
  table: tabel, grid: raster, tabList: lijst met tabbladen, tabPanel: tabbladinhoud, radioGroup: groep keuzerondjes,
  listBox: keuzelijst, menu: menu, menuBar: menubalk, toolbar: werkbalk, tree: boom, article: artikel, figure: figuur,
  banner: banner, bannerEdge: banner, navigation: navigatie, main: hoofdinhoud, complementary: aanvullende inhoud,
  complementaryEdge: aanvullende inhoud, contentInfo: voettekst, contentInfoEdge: voettekst, search: zoeken,
  form: formulier, region: gebied, sortedAscending: oplopend gesorteerd, sortedDescending: aflopend gesorteerd,
  current: huidig, currentPage: huidige pagina, currentStep: huidige stap, currentLocation: huidige locatie,
  currentDate: huidige datum, currentTime: huidige tijd, textArea: tekstveld met meerdere regels, select: keuzemenu,
  editableComboBox: keuzelijst met invoervak, summary: samenvatting, colorPicker: kleurkiezer, datePicker: datumkiezer,
  timePicker: tijdkiezer, dateTimePicker: datum- en tijdkiezer, samePageLink: link op deze pagina,
  menuPopup: opent menu, listBoxPopup: opent lijst, treePopup: opent boom, gridPopup: opent raster,
  dialogPopup: opent dialoogvenster, autocomplete: met automatisch aanvullen, editable: bewerkbaar,
  multiLine: meerdere regels, hasDetails: heeft details, blank: leeg, bullet: opsommingsteken,
  contentsSelected: inhoud geselecteerd, containsText: bevat tekst, minimum: "minimum {what}",
  maximum: "maximum {what}", description: beschrijving, error: "fout: ongeldige invoer", check: aanvinken,
  uncheck: uitvinken, press: indrukken, removed: verwijderd, status: status, log: logboek, note: notitie,
  tooltip: knopinfo, descriptionList: beschrijvingslijst, term: term, definition: definitie, caption: bijschrift,
  items: "{number} onderdelen", oneItem: één onderdeel, level: "niveau {number}",
  itemLevel: "niveau {number}",
  tableSize: "{rows} rijen, {columns} kolommen", rowOfTotal: "rij {number} van {total}",
  columnOfTotal: "kolom {number} van {total}", start: "begin van {what}", end: "einde van {what}", inside: "in {what}",
  checkMenuItem: aankruisbaar menu-item, radioMenuItem: keuzemenu-item, editor: bewerkbare tekst, listItem: lijstitem,
  cell: cel, tableRow: rij, math: formule, horizontal: horizontaal, vertical: verticaal, formField: formulierveld,
  editField: invoerveld, paragraph: alinea, textParagraph: tekstalinea, unvisitedLink: onbezochte link,
  visitedLink: bezochte link, annotation: aantekening, embeddedObject: ingesloten object, focused: heeft focus,
  linked: gelinkt, clickable: klikbaar, multiSelect: meervoudige selectie, hasComment: heeft opmerking,
  hasFootnote: heeft voetnoot, percent: "{number} procent", blockquote: citaat, code: code, document: document,
  application: toepassing, treeGrid: boomtabel, deleted: verwijderd, inserted: ingevoegd, highlighted: gemarkeerd,
  bareTableSize: "{columns} kolommen en {rows} rijen", withItems: "met {number} items",
  withTerms: "met {number} termen", atLevel: "op niveau {number}", through: "tot en met {what}",
  spansBoth: "beslaat {rows} rijen en {columns} kolommen", browseMode: bladermodus, focusMode: focusmodus,
  noNext: "geen {what} hierna", noPrevious: "geen {what} hiervoor", wrappingToTop: verder vanaf het begin,
  wrappingToBottom: verder vanaf het einde, notInContainer: niet in een container, noDetails: geen verdere details,
  notInTable: niet in een tabel, startOfRow: begin van de rij, endOfRow: einde van de rij,
  topOfColumn: begin van de kolom, bottomOfColumn: einde van de kolom, textSelected: "{what} geselecteerd",
  textUnselected: "{what} gedeselecteerd", selectionRemoved: selectie verwijderd,
  isAtCursor: staat in de VoiceOver-cursor, hasKeyboardFocus: heeft de toetsenbordfocus,
  outOf: "buiten {what}", outOfList: buiten lijst, activateHint: Tik dubbel om te activeren.,
  toggleHint: Tik dubbel om te wisselen., adjustHint: Veeg met één vinger omhoog of omlaag om de waarde aan te passen.,
  editHint: Tik dubbel om te bewerken., changeHint: Tik dubbel om te wijzigen.,
  longPressHint: Tik dubbel en houd vast om lang te drukken.,
  misspelledHint: Gebruik de rotor voor verkeerd gespelde woorden, actionsHint: Acties beschikbaar,
  contentHint: Meer inhoud beschikbaar,
}
talkback: {adjustable: schuifregelaar, list: in lijst}
talkback-web: {secureTextField: wachtwoord}
aria: {adjustable: schuifregelaar}

numberWords: true
compoundParts: [honderd, duizend]
silentBetweenWords: [/]
ordinalSuffixes: [e, de, ste]

terms: {
  plus: "plus {amount}", plusOrMinus: "plus of min {amount}", range: tot, counter: "{index} van {count}",
  amountAndMinor: "{amount} en {minor}", atLeast: "{amount} plus", ratio: tegen, times: keer, by: bij,
  dividedBy: gedeeld door, versionPoint: punt, numberSign: "nummer {digits}", phoneExtension: "toestel {digits}",
  endingIn: "eindigend op {digits}", icon: symbool, flag: "vlag van {region}", space: spatie,
  centuryYear: "{century}honderd{rest}", clock: "{hours} {minute}", clockWhole: "{hours}",
  clockSeconds: "{time} en {seconds}", durationParts: "{first} en {last}",
  regnal: "de {ordinal}", superscript: "superscript {amount}", braille: "punten {digits}", mixedFraction: "{whole} en {fraction}",
}

cues:
  score: [won, wint, versloeg, verloor, verliest]
  code: [-code, kaartnummer, rekeningnummer, bsn, eindigend op]
  reference: [-nummer, bestelling, kenmerk, boeking, factuur, vlucht]
  telephone: [telefoonnummer, mobiel, bel]
  quantity: [aantal, totaal, bedrag, saldo, prijs, pogingen]
  secret: [-code]
  otherSense: [broncode, qr-code, streepjescode, barcode, foutcode, postcode]
  account: [-rekening, -kaart, pas]
  entry: [voer, vul]
  filler: [nr, voor]
  extensionMark: [toestel]
  street: [-straat, -laan, -weg, -plein, -gracht, -kade, adres, postbus]
  duration: [duur, resterend, totale tijd, verstreken, looptijd, rondetijd, beste tijd]
  countdown: [over]
  time: [tijd, om]
  counter: [pagina, stap, tekens]
  monarch: [willem, karel, filips, lodewijk, hendrik, leopold, albert, paulus, benedictus]
  naming: [stoel, rij, gate, spoor, zaal, kamer, lijn, maat]
  date: [datum, geboortedatum]
  expiry: [geldig tot, vervaldatum, verloopt]
  version: [versie]
  clockMark: [uur, u]
  minuteOfMatch: [de]

minorUnits: {EUR USD: cent}
units: {"°": graad/graden, L: liter, KB: kilobyte}
characters: {"\t": tab, "\n \r \r\n": nieuwe regel, "\_": vaste spatie}
keyNames: {
  shift: shift, control: control, alt: alt, super: super, menu: menu, enter: enter, backspace: backspace, tab: tab,
  escape: escape, delete: verwijderen, insert: invoegen, home: begin, end: einde, page-up: pagina omhoog,
  page-down: pagina omlaag, up: pijl omhoog, down: pijl omlaag, left: pijl links, right: pijl rechts,
  caps-lock: caps lock, num-lock: num lock, scroll-lock: scroll lock, print: schermafdruk, pause: pauze,
  keypad: numeriek blok,
}
fractions: {1/2: een half, 1/3: een derde, 2/3: twee derde, 1/4: een kwart, 3/4: driekwart, 1/8: een achtste}
eras: {"v.\_chr. v.chr.": voor Christus, "n.\_chr. n.chr.": na Christus}
abbreviations: {t/m: tot en met, i.v.m.: in verband met, ca.: circa, o.a.: onder andere}
operators: {"−": min}
symbols: {
  "&": en, "@": apenstaartje, "#": hekje, "%": procent, "+": plus, "=": is gelijk aan, "<": kleiner dan,
  ">": groter dan, "/": schuine streep, "*": sterretje/sterretjes, "_": liggend streepje, "•": stip/stippen,
  "°": graden, "×": keer, "©": copyright,
}
punctuation: {
  ".": punt/punten, ",": komma, ":": dubbele punt, "-": streepje/streepjes, "?": vraagteken,
  "(": haakje openen, ")": haakje sluiten, "\"": aanhalingsteken,
  "'": apostrof,
}

letters: {een: één, s: es}

# The engine reads the loan words as Dutch ones, and the six of these numbers as "zees".
lexicon:
  - {word: byte, say: baait}
  - {word: bytes, say: baaits}
  - {word: kilobyte, say: kilo-baait}
  - {word: megabyte, say: mega-baait}
  - {word: gigabyte, say: giga-baait}
  - {word: terabyte, say: tera-baait}
  - {word: inch, say: intsj}
  - {word: inches, say: intsj}
  - {word: pixels, say: piksels}
  - {word: zesentwintig, say: zes-en-twintig}
  - {word: zesendertig, say: zes-en-dertig}
  - {word: zesenveertig, say: zes-en-veertig}
  - {word: zesenvijftig, say: zes-en-vijftig}
  - {word: zesenzestig, say: zes-en-zestig}
  - {word: zesenzeventig, say: zes-en-zeventig}
  - {word: zesentachtig, say: zes-en-tachtig}
  - {word: zesennegentig, say: zes-en-negentig}
