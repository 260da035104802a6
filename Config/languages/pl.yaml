# Polish. en.yaml explains each entry.
version: 1

words: {
  button: przycisk, backButton: przycisk Wstecz, switchButton: przełącznik, toggleButton: przycisk przełączany,
  menuButton: przycisk menu, tab: karta, textField: pole tekstowe, datalist: pole tekstowe,
  secureTextField: chronione pole tekstowe, searchField: pole wyszukiwania, heading: nagłówek,
  headingLevel: "nagłówek, poziom {number}", link: link, adjustable: regulowane, spinButton: pole liczbowe,
  image: obraz, checkbox: pole wyboru, radio: przycisk opcji, comboBox: lista rozwijana, menuItem: pozycja menu,
  option: opcja, treeItem: element drzewa, progress: pasek postępu, meter: miernik, separator: separator,
  rowHeader: nagłówek wiersza, columnHeader: nagłówek kolumny, selected: wybrane, notSelected: niewybrane,
  dimmed: niedostępne, enabled: dostępne, "on": włączone, "off": wyłączone, mixed: częściowo zaznaczone,
  checked: zaznaczone, notChecked: niezaznaczone, pressed: wciśnięte, notPressed: niewciśnięte, expanded: rozwinięte,
  collapsed: zwinięte, required: wymagane, invalid: nieprawidłowe, readOnly: tylko do odczytu, hasPopup: z menu,
  editing: edycja, unlabelled: bez etykiety, oneCharacter: jeden znak, characters: "liczba znaków: {number}",
  capital: wielka litera, position: "{number} na {total}", row: "wiersz {number}", column: "kolumna {number}",
  hiddenText: ukryte dla prywatności,
  spansRows: "zajęte wiersze: {number}", spansColumns: "zajęte kolumny: {number}", listStart: początek listy,
  listEnd: koniec listy, landmarkStart: punkt orientacyjny, landmark: punkt orientacyjny, landmarkEnd: koniec,
  dialog: okno dialogowe, alert: alert, alertDialog: okno alertu, frame: ramka, group: grupa, list: lista,
  table: tabela, grid: siatka, tabList: lista kart, tabPanel: panel karty, radioGroup: grupa opcji, listBox: pole listy,
  menu: menu, menuBar: pasek menu, toolbar: pasek narzędzi, tree: drzewo, article: artykuł, figure: ilustracja,
  banner: baner, bannerEdge: baner, navigation: nawigacja, main: treść główna, complementary: treść uzupełniająca,
  complementaryEdge: treść uzupełniająca, contentInfo: stopka, contentInfoEdge: stopka, search: wyszukiwanie,
  form: formularz, region: obszar, sortedAscending: sortowanie rosnące, sortedDescending: sortowanie malejące,
  current: bieżące, currentPage: bieżąca strona, currentStep: bieżący krok, currentLocation: bieżące miejsce,
  currentDate: bieżąca data, currentTime: bieżąca godzina, textArea: wielowierszowe pole tekstowe,
  select: menu rozwijane, editableComboBox: pole kombi, summary: podsumowanie, colorPicker: wybór koloru,
  datePicker: wybór daty, timePicker: wybór godziny, dateTimePicker: wybór daty i godziny,
  samePageLink: link na tej stronie, menuPopup: otwiera menu, listBoxPopup: otwiera listę, treePopup: otwiera drzewo,
  gridPopup: otwiera siatkę, dialogPopup: otwiera okno dialogowe, autocomplete: z autouzupełnianiem,
  editable: edytowalne, multiLine: wielowierszowe, hasDetails: ma szczegóły, blank: puste, bullet: punktor,
  contentsSelected: zawartość zaznaczona, containsText: zawiera tekst, minimum: "minimum {what}",
  maximum: "maksimum {what}", description: opis, error: "błąd: nieprawidłowa wartość", check: zaznacz, uncheck: odznacz,
  press: naciśnij, removed: usunięto, status: stan, log: dziennik, note: uwaga, tooltip: podpowiedź,
  descriptionList: lista opisów, term: termin, definition: definicja, caption: podpis,
  items: "liczba elementów: {number}", oneItem: jeden element, level: "poziom {number}",
  itemLevel: "poziom {number}",
  tableSize: "wiersze: {rows}, kolumny: {columns}", rowOfTotal: "wiersz {number} na {total}",
  columnOfTotal: "kolumna {number} na {total}", start: "{what}, początek", end: "{what}, koniec",
  inside: "wewnątrz: {what}", outOf: "wyjście: {what}", outOfList: poza listą,
  checkMenuItem: pole wyboru w menu, radioMenuItem: opcja w menu, editor: tekst edytowalny, listItem: element listy,
  cell: komórka, tableRow: wiersz, math: wzór, horizontal: poziomy, vertical: pionowy, formField: pole formularza,
  editField: pole edycji, paragraph: akapit, textParagraph: akapit tekstu, unvisitedLink: nieodwiedzony link,
  visitedLink: odwiedzony link, annotation: adnotacja, embeddedObject: obiekt osadzony, focused: ma fokus,
  linked: z linkiem, clickable: klikalne, multiSelect: wybór wielokrotny, hasComment: ma komentarz,
  hasFootnote: ma przypis, percent: "{number} procent", blockquote: cytat, code: kod, document: dokument,
  application: aplikacja, treeGrid: tabela drzewa, deleted: usunięte, inserted: wstawione, highlighted: wyróżnione,
  bareTableSize: "kolumny: {columns}, wiersze: {rows}", withItems: "elementy: {number}",
  withTerms: "terminy: {number}", atLevel: "na poziomie {number}", through: "do: {what}",
  spansBoth: "obejmuje wiersze: {rows}, kolumny: {columns}", browseMode: tryb czytania, focusMode: tryb formularza,
  noNext: "{what}: nie znaleziono dalej", noPrevious: "{what}: nie znaleziono wcześniej", wrappingToTop: od początku,
  wrappingToBottom: od końca, notInContainer: poza kontenerem, noDetails: brak dalszych szczegółów,
  notInTable: poza tabelą, startOfRow: początek wiersza, endOfRow: koniec wiersza, topOfColumn: początek kolumny,
  bottomOfColumn: koniec kolumny, textSelected: "zaznaczono {what}", textUnselected: "odznaczono {what}",
  selectionRemoved: usunięto zaznaczenie, isAtCursor: jest w kursorze VoiceOver, hasKeyboardFocus: ma fokus klawiatury,
  activateHint: "Stuknij dwukrotnie, aby aktywować.", toggleHint: "Stuknij dwukrotnie, aby przełączyć.",
  adjustHint: "Przesuń jednym palcem w górę lub w dół, aby zmienić wartość.",
  editHint: "Stuknij dwukrotnie, aby edytować.", changeHint: "Stuknij dwukrotnie, aby zmienić.",
  longPressHint: "Stuknij dwukrotnie i przytrzymaj, aby długo nacisnąć.",
  misspelledHint: Błędnie napisane słowa są na pokrętle, actionsHint: Dostępne czynności,
  contentHint: Dostępna dalsza treść,
}
talkback: {adjustable: suwak, list: na liście}
talkback-web: {secureTextField: hasło}
aria: {adjustable: suwak}

numberWords: true
decimalPairs: true
silentBetweenWords: [/]
oblique: {jedna: jedną}
days: {
  1: pierwszego, 2: drugiego, 3: trzeciego, 4: czwartego, 5: piątego, 6: szóstego, 7: siódmego, 8: ósmego,
  9: dziewiątego, 10: dziesiątego, 11: jedenastego, 12: dwunastego, 13: trzynastego, 14: czternastego, 15: piętnastego,
  16: szesnastego, 17: siedemnastego, 18: osiemnastego, 19: dziewiętnastego, 20: dwudziestego,
  21: dwudziestego pierwszego, 22: dwudziestego drugiego, 23: dwudziestego trzeciego, 24: dwudziestego czwartego,
  25: dwudziestego piątego, 26: dwudziestego szóstego, 27: dwudziestego siódmego, 28: dwudziestego ósmego,
  29: dwudziestego dziewiątego, 30: trzydziestego, 31: trzydziestego pierwszego,
}
genders:
  feminine: [
    -ość, -ości, -cja, -cje, osoba, osoby, strona, strony, sztuka, sztuki, próba, próby, gwiazdka, gwiazdki, noc, noce,
    odpowiedź, odpowiedzi, nowa, rupia, korona, lira, hrywna,
  ]
  neuter: [-nie, -cie, miejsce, słowo, euro, peso]
  plain: [nie]

terms: {
  plus: "plus {amount}", plusOrMinus: "plus minus {amount}", decimal: "{whole} przecinek {fraction}", range: do,
  counter: "{index} na {count}", atLeast: "{amount} plus", ratio: do, times: razy, by: na, dividedBy: podzielić przez,
  versionPoint: kropka, numberSign: "numer {digits}", phoneExtension: "wewnętrzny {digits}",
  endingIn: "o końcówce {digits}", icon: ikona, flag: "flaga: {region}", space: spacja,
  clock: "{hour} {minute}", clockEarly: "{hour} zero {minute}", clockWhole: "{hour} zero zero",
  clockSeconds: "{time} i {seconds}", durationParts: "{first} i {last}",
  superscript: "indeks górny {amount}", braille: "punkty {digits}", mixedFraction: "{whole} i {fraction}",
}

cues:
  code: [blik, pesel, nip, kod pocztowy, numer karty, numer konta]
  reference: [zamówienie, zamówienia, rezerwacja, rezerwacji, faktura, przesyłka, przesyłki, lot]
  telephone: [telefonu, zadzwoń, infolinia, infolinię]
  quantity: [liczba, ilość, razem, suma, kwota, saldo, cena]
  secret: [blik]
  pickup: [kod odbioru]
  otherSense: [kod źródłowy, kod qr, kod kreskowy, kod błędu]
  account: [konto, karta, kartą, karty]
  entry: [podaj, użyj]
  copula: [to]
  bareRange: [za, na, w, przez, po, co, do, około]
  filler: [numer, nr, dla, sms, odbioru]
  extensionMark: [wew]
  street: [ul, ulica, al, aleja, plac, adres]
  duration: [czas trwania, pozostało, czas całkowity, łączny czas, upłynęło, najlepszy czas, tempo]
  countdown: [za]
  time: [godzina, godz, o]
  counter: [strona, krok, rata]
  score: [pokonali, pokonał, pokonała, wygrali, wygrał, wygrała, przegrali, przegrał, przegrała, mecz, meczu, wynik]
  century: [kwartał, kwartału, kwartale, wiek, wieku, wiekiem, w, stulecie, stulecia]
  numeral: [tom, rozdział, część, jan, paweł, zygmunt, kazimierz, władysław, bolesław, mieszko, august, henryk, karol, ludwik, benedykt]
  naming: [miejsce, rząd, bramka, peron, sala, pokój, klasa, linia, rozmiar]
  date: [data, urodzenia]
  expiry: [ważna do, ważny do]
  version: [wersja]
  adjective: [nowe]
  afterYear: [r, r., roku]

currencies: {PLN zł: [{one: złoty, few: złote, many: złotych, other: złotego}]}
minorUnits: {PLN: {one: grosz, few: grosze, many: groszy, other: grosza}}
timeUnits: {d d.: {one: dzień, few: dni, many: dni, other: dnia}}
units: {KB: {one: kilobajt, few: kilobajty, many: kilobajtów, other: kilobajta}}
characters: {"\t": tabulator, "\n \r \r\n": nowa linia, "\_": twarda spacja}
keyNames: {
  shift: shift, control: control, alt: alt, super: super, menu: menu, enter: enter, backspace: cofnij znak,
  tab: tabulator, escape: escape, delete: usuń, insert: wstaw, home: początek, end: koniec, page-up: strona w górę,
  page-down: strona w dół, up: strzałka w górę, down: strzałka w dół, left: strzałka w lewo, right: strzałka w prawo,
  caps-lock: caps lock, num-lock: num lock, scroll-lock: scroll lock, print: zrzut ekranu, pause: pauza,
  keypad: klawiatura numeryczna,
}
fractions: {1/2: pół, 1/3: jedna trzecia, 2/3: dwie trzecie, 1/4: jedna czwarta, 3/4: trzy czwarte, 1/8: jedna ósma}
abbreviations: {godz.: godzina, ul.: ulica}
eras: {"p.n.e.": przed naszą erą, "n.e.": naszej ery}
letters: {w: wu, z: zet}
operators: {"−": minus}
symbols: {
  "&": i, "@": małpa, "#": krzyżyk, "%": procent, "+": plus, "=": równa się, "<": mniejsze niż, ">": większe niż,
  "/": ukośnik, "*": {one: gwiazdka, few: gwiazdki, other: gwiazdek}, "_": podkreślnik,
  "•": {one: punktor, few: punktory, other: punktorów},
  "°": stopień, "×": razy, "©": prawa autorskie,
}
punctuation: {
  ".": {one: kropka, few: kropki, other: kropek}, ",": przecinek, ":": dwukropek, "-": myślnik, "?": znak zapytania,
  "(": lewy nawias, ")": prawy nawias, "\"": cudzysłów,
}
