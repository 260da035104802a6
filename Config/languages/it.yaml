# Italian. en.yaml explains each entry.
version: 1

words: {
  button: pulsante, backButton: pulsante Indietro, switchButton: interruttore, toggleButton: pulsante a due stati,
  menuButton: pulsante menu, tab: scheda, textField: campo di testo, datalist: campo di testo,
  secureTextField: campo di testo protetto, searchField: campo di ricerca, heading: intestazione,
  headingLevel: "intestazione di livello {number}", link: link, adjustable: regolabile, spinButton: selettore numerico,
  image: immagine, checkbox: casella di controllo, radio: pulsante di opzione, comboBox: casella combinata,
  menuItem: voce di menu, option: opzione, treeItem: elemento dell'albero, progress: barra di avanzamento,
  meter: indicatore, separator: separatore, rowHeader: intestazione di riga, columnHeader: intestazione di colonna,
  selected: selezionato, notSelected: non selezionato, dimmed: non disponibile, enabled: disponibile, "on": attivo,
  "off": disattivo, mixed: misto, checked: spuntato, notChecked: non spuntato, pressed: premuto,
  notPressed: non premuto, expanded: espanso, collapsed: compresso, required: obbligatorio, invalid: non valido,
  readOnly: sola lettura, hasPopup: con menu, editing: in modifica, unlabelled: senza etichetta,
  oneCharacter: un carattere, characters: "{number} caratteri", capital: maiuscola, position: "{number} di {total}",
  hiddenText: nascosto per riservatezza,
  row: "riga {number}", column: "colonna {number}", spansRows: "occupa {number} righe",
  spansColumns: "occupa {number} colonne", listStart: inizio elenco, listEnd: fine elenco,
  landmarkStart: punto di riferimento, landmark: punto di riferimento, landmarkEnd: fine, dialog: finestra di dialogo,
  alert: avviso, alertDialog: finestra di avviso, frame: riquadro, group: gruppo, list: elenco, table: tabella,
  grid: griglia, tabList: elenco di schede, tabPanel: pannello della scheda, radioGroup: gruppo di opzioni,
  listBox: casella di riepilogo, menu: menu, menuBar: barra dei menu, toolbar: barra degli strumenti, tree: albero,
  article: articolo, figure: figura, banner: banner, bannerEdge: banner, navigation: navigazione,
  main: contenuto principale, complementary: contenuto complementare, complementaryEdge: contenuto complementare,
  contentInfo: piè di pagina, contentInfoEdge: piè di pagina, search: ricerca, form: modulo, region: area,
  sortedAscending: ordine crescente, sortedDescending: ordine decrescente, current: corrente,
  currentPage: pagina corrente, currentStep: passaggio corrente, currentLocation: posizione corrente,
  currentDate: data corrente, currentTime: ora corrente, textArea: campo di testo su più righe, select: menu a comparsa,
  editableComboBox: casella combinata, summary: riepilogo, colorPicker: selettore del colore,
  datePicker: selettore della data, timePicker: selettore dell'ora, dateTimePicker: selettore di data e ora,
  samePageLink: link nella stessa pagina, menuPopup: apre un menu, listBoxPopup: apre un elenco,
  treePopup: apre un albero, gridPopup: apre una griglia, dialogPopup: apre una finestra di dialogo,
  autocomplete: con completamento automatico, editable: modificabile, multiLine: su più righe, hasDetails: ha dettagli,
  blank: vuoto, bullet: punto elenco, contentsSelected: contenuto selezionato, containsText: contiene testo,
  minimum: "minimo {what}", maximum: "massimo {what}", description: descrizione, error: "errore: valore non valido",
  check: spunta, uncheck: togli la spunta, press: premi, removed: rimosso, status: stato, log: registro, note: nota,
  tooltip: suggerimento, descriptionList: elenco di descrizioni, term: termine, definition: definizione,
  caption: didascalia, items: "{number} elementi", oneItem: un elemento, level: "livello {number}",
  itemLevel: "livello {number}",
  tableSize: "{rows} righe, {columns} colonne", rowOfTotal: "riga {number} di {total}",
  columnOfTotal: "colonna {number} di {total}", start: "inizio, {what}", end: "fine, {what}", inside: "in {what}",
  checkMenuItem: voce di menu con casella, radioMenuItem: voce di menu a scelta, editor: testo modificabile,
  listItem: elemento dell’elenco, cell: cella, tableRow: riga, math: formula, horizontal: orizzontale,
  vertical: verticale, formField: campo del modulo, editField: campo di modifica, paragraph: paragrafo,
  textParagraph: paragrafo di testo, unvisitedLink: link non visitato, visitedLink: link visitato,
  annotation: annotazione, embeddedObject: oggetto incorporato, focused: ha il focus, linked: collegato,
  clickable: cliccabile, multiSelect: selezione multipla, hasComment: ha un commento,
  hasFootnote: ha una nota a piè di pagina, percent: "{number} per cento", blockquote: citazione, code: codice,
  document: documento, application: applicazione, treeGrid: griglia ad albero, deleted: eliminato, inserted: inserito,
  highlighted: evidenziato, bareTableSize: "{columns} colonne e {rows} righe", withItems: "con {number} elementi",
  withTerms: "con {number} termini", atLevel: "di livello {number}", through: "fino a {what}",
  spansBoth: "occupa {rows} righe e {columns} colonne", browseMode: modalità navigazione, focusMode: modalità focus,
  noNext: "{what}: non trovato più avanti", noPrevious: "{what}: non trovato più indietro",
  wrappingToTop: si riparte dall’inizio, wrappingToBottom: si riparte dalla fine,
  notInContainer: non in un contenitore, noDetails: nessun altro dettaglio, notInTable: non in una tabella,
  startOfRow: inizio della riga, endOfRow: fine della riga, topOfColumn: inizio della colonna,
  bottomOfColumn: fine della colonna, textSelected: "{what} selezionato", textUnselected: "{what} deselezionato",
  selectionRemoved: selezione rimossa, isAtCursor: è nel cursore di VoiceOver,
  hasKeyboardFocus: ha il focus della tastiera,
  outOf: "fuori da {what}", outOfList: fuori dall'elenco, activateHint: Tocca due volte per attivare.,
  toggleHint: Tocca due volte per cambiare l'impostazione.,
  adjustHint: Scorri con un dito verso l'alto o verso il basso per regolare il valore.,
  editHint: Tocca due volte per modificare., changeHint: Tocca due volte per cambiare.,
  longPressHint: Tocca due volte e tieni premuto per una pressione lunga.,
  misspelledHint: Usa il rotore per le parole errate, actionsHint: Azioni disponibili,
  contentHint: Altri contenuti disponibili,
}
talkback: {adjustable: cursore, list: nell'elenco}
talkback-web: {secureTextField: password}
aria: {adjustable: cursore}

numberWords: true
compoundParts: [cento, mille, mila]
decimalPairs: true
silentBetweenWords: [/]
ordinalSuffixes: {º °: ordinal, ª: feminineOrdinal}
days: {1: primo}
genders:
  masculine: [
    -mento, -aggio, articolo, prodotto, risultato, file, video, punto, voto, contatto, adulto, bambino, errore, utente,
    nuovo, euro, piano, posto, premio, turno,
  ]
  feminine: [
    -zione, -sione, persona, pagina, foto, immagine, notifica, chiamata, risposta, domanda, stella, cartella, offerta,
    riga, notte, volta, mail, nuova, sterlina, rupia, corona, lira, tazza, cipolla, bustina,
  ]

terms: {
  plus: "più {amount}", plusOrMinus: "più o meno {amount}", range: a, percent: "{amount} percento",
  counter: "{index} di {count}", amountAndMinor: "{amount} e {minor}", largeAmount: "{amount} di {unit}",
  atLeast: "più di {amount}", ratio: a, times: per, by: per, dividedBy: diviso, versionPoint: punto,
  numberSign: "numero {digits}", phoneExtension: "interno {digits}", endingIn: "che termina con {digits}",
  icon: icona, flag: "bandiera: {region}", space: spazio, clock: "{hour} e {minute}",
  clockWhole: "{hour}", clockSeconds: "{time} e {seconds}", durationParts: "{first} e {last}",
  superscript: "apice {amount}", braille: "punti {digits}", mixedFraction: "{whole} e {fraction}",
}

cues:
  score: [vince, vinto, batte, battuto, vittoria]
  code: [cap, codice fiscale, numero di carta, numero di conto]
  reference: [ordine, riferimento, prenotazione, fattura, spedizione, volo]
  telephone: [cellulare, chiama, chiamami al, chiamare il, numero verde]
  quantity: [righe di, quantità, totale, importo, saldo, prezzo, tentativi]
  otherSense: [codice sorgente, codice qr, codice a barre, codice di errore]
  account: [conto, carta]
  entry: [digita, utilizza]
  filler: [numero, per]
  extensionMark: [interno]
  street: [via, viale, piazza, corso, vicolo, indirizzo, cap]
  duration: [durata, rimanente, tempo totale, tempo trascorso, miglior tempo, passo medio]
  time: [ora, ore, alle]
  century: [secolo]
  counter: [pagina, passo, passaggio, caratteri, rata]
  bareRange: [per, tra, fra, in, entro, circa, ogni, dopo, di, con, a]
  idiomWithMinus: [al]
  naming: [posto, fila, gate, binario, sala, camera, interno, linea, taglia]
  date: [data, nascita]
  expiry: [scadenza, scad]
  version: [versione]
  ambiguousUnit: [mi]
  minuteOfMatch: [al, dal, del]

minorUnits: {EUR USD: centesimo/centesimi}
abbreviations: {spett.le: spettabile, gent.mo: gentilissimo, gent.ma: gentilissima, dott.: dottor, dott.ssa: dottoressa, sig.: signor, sig.ra: signora, prof.ssa: professoressa}
magnitudes: {k: mila, mld: miliardo/miliardi}
units: {L: litro/litri, KB: kilobyte}
characters: {"\t": tabulazione, "\n \r \r\n": a capo, "\_": spazio unificatore}
keyNames: {
  shift: maiuscolo, control: control, alt: alt, super: super, menu: menu, enter: invio, backspace: backspace,
  tab: tabulazione, escape: esc, delete: cancella, insert: inserisci, home: inizio, end: fine, page-up: pagina su,
  page-down: pagina giù, up: freccia su, down: freccia giù, left: freccia sinistra, right: freccia destra,
  caps-lock: blocco maiuscole, num-lock: blocco numerico, scroll-lock: blocco scorrimento, print: stampa, pause: pausa,
  keypad: tastierino,
}
fractions: {1/2: mezzo/mezza, 1/3: un terzo, 2/3: due terzi, 1/4: un quarto, 3/4: tre quarti, 1/8: un ottavo}
eras: {"a.\_c. a.c.": avanti Cristo, "d.\_c. d.c.": dopo Cristo}
operators: {"−": meno}
symbols: {
  "&": e, "@": chiocciola, "#": cancelletto, "%": percento, "+": più, "=": uguale a, "<": minore di, ">": maggiore di,
  "/": barra, "*": asterisco/asterischi, "_": trattino basso, "•": pallino/pallini,
  "°": gradi, "×": per, "©": copyright,
}
punctuation: {
  ".": punto/punti, ",": virgola, ":": due punti, "-": trattino/trattini, "?": punto interrogativo,
  "(": parentesi aperta, ")": parentesi chiusa, "\"": virgolette,
  "'": apostrofo,
}

# The engine reads these as words of the language.
lexicon:
  - {word: kilobyte, phonemes: "k,ilob'aIt"}
  - {word: megabyte, phonemes: "m,egab'aIt"}
  - {word: gigabyte, phonemes: "dZ,igab'aIt"}
  - {word: terabyte, phonemes: "t,erab'aIt"}
  # It spells these, unless most of the clause is in capitals.
  - {word: IVA, say: "iva"}
  - {word: TAN, say: "tan"}
  - {word: TAEG, say: "taeg"}
  - {word: RAL, say: "ral"}
