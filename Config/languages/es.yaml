# Spanish. en.yaml explains each entry.
version: 1

words: {
  button: botón, backButton: botón Atrás, switchButton: interruptor, toggleButton: botón de alternancia,
  menuButton: botón de menú, tab: pestaña, textField: campo de texto, secureTextField: campo de texto seguro,
  searchField: campo de búsqueda, heading: encabezamiento, headingLevel: "encabezamiento de nivel {number}",
  link: enlace, adjustable: ajustable, spinButton: selector numérico, image: imagen, checkbox: casilla,
  radio: botón de opción, comboBox: lista desplegable, menuItem: elemento de menú, option: opción,
  treeItem: elemento de árbol, progress: barra de progreso, meter: medidor, separator: separador,
  rowHeader: encabezado de fila, columnHeader: encabezado de columna,
  selected: seleccionado, notSelected: no seleccionado, dimmed: atenuado, enabled: disponible, "on": activado,
  "off": desactivado, mixed: mezclado, checked: marcado, notChecked: no marcado, pressed: pulsado,
  notPressed: no pulsado, expanded: expandido, collapsed: contraído, required: obligatorio, invalid: no válido,
  readOnly: solo lectura, hasPopup: con menú, editing: editando, unlabelled: sin etiqueta, oneCharacter: un carácter,
  characters: "{number} caracteres", capital: mayúscula,
  hiddenText: oculto por privacidad,
  position: "{number} de {total}", row: "fila {number}", column: "columna {number}",
  spansRows: "abarca {number} filas", spansColumns: "abarca {number} columnas", listStart: inicio de la lista,
  listEnd: fin de la lista, landmarkStart: punto de referencia, landmarkEnd: fin, dialog: diálogo, alert: aviso,
  group: grupo, list: lista, table: tabla, grid: cuadrícula, tabList: lista de pestañas, tabPanel: panel de pestaña,
  radioGroup: grupo de opciones, listBox: cuadro de lista, menu: menú, menuBar: barra de menús,
  toolbar: barra de herramientas, tree: árbol, article: artículo, figure: figura, landmark: punto de referencia,
  sortedAscending: orden ascendente, sortedDescending: orden descendente, current: actual, currentPage: página actual,
  currentStep: paso actual, currentLocation: ubicación actual, currentDate: fecha actual, currentTime: hora actual,
  alertDialog: diálogo de alerta, frame: marco,
  banner: cabecera, navigation: navegación, main: contenido principal, complementary: contenido complementario,
  contentInfo: pie de página, search: búsqueda, form: formulario, region: región,
  textArea: campo de texto de varias líneas, select: botón desplegable, editableComboBox: cuadro combinado,
  datalist: campo de texto, summary: resumen, colorPicker: selector de color, datePicker: selector de fecha,
  timePicker: selector de hora, dateTimePicker: selector de fecha y hora, samePageLink: enlace en la misma página,
  menuPopup: abre un menú, listBoxPopup: abre una lista, treePopup: abre un árbol, gridPopup: abre una cuadrícula,
  dialogPopup: abre un diálogo, autocomplete: con autocompletado, editable: editable, multiLine: de varias líneas,
  hasDetails: tiene detalles, blank: en blanco, bullet: viñeta, contentsSelected: contenido seleccionado,
  containsText: contiene texto, minimum: "mínimo {what}", maximum: "máximo {what}", description: descripción,
  error: "error: entrada no válida", check: marcar, uncheck: desmarcar, press: pulsar, removed: eliminado,
  status: estado, log: registro, note: nota, tooltip: descripción emergente, descriptionList: lista de descripciones,
  term: término, definition: definición, caption: título, bannerEdge: cabecera, contentInfoEdge: pie de página,
  complementaryEdge: contenido complementario, items: "{number} elementos", oneItem: un elemento,
  level: "nivel {number}", tableSize: "{rows} filas, {columns} columnas", rowOfTotal: "fila {number} de {total}",
  itemLevel: "nivel {number}",
  columnOfTotal: "columna {number} de {total}", start: "inicio de {what}", end: "fin de {what}", inside: "en {what}",
  outOf: "fuera de {what}", outOfList: fuera de la lista,
  checkMenuItem: casilla de menú, radioMenuItem: opción de menú, editor: texto editable, listItem: elemento de lista,
  cell: celda, tableRow: fila, math: fórmula, horizontal: horizontal, vertical: vertical,
  formField: campo de formulario, editField: campo de edición, paragraph: párrafo, textParagraph: párrafo de texto,
  unvisitedLink: enlace no visitado, visitedLink: enlace visitado, annotation: anotación,
  embeddedObject: objeto incrustado, focused: con el foco, linked: enlazado, clickable: se puede pulsar,
  multiSelect: selección múltiple, hasComment: tiene comentario, hasFootnote: tiene nota al pie,
  percent: "{number} por ciento", blockquote: cita, code: código, document: documento, application: aplicación,
  treeGrid: cuadrícula de árbol, deleted: eliminado, inserted: insertado, highlighted: resaltado,
  bareTableSize: "{columns} columnas y {rows} filas", withItems: "con {number} elementos",
  withTerms: "con {number} términos", atLevel: "de nivel {number}", through: "hasta {what}",
  spansBoth: "abarca {rows} filas y {columns} columnas", browseMode: modo exploración, focusMode: modo foco,
  noNext: "no hay {what} siguiente", noPrevious: "no hay {what} anterior", wrappingToTop: volviendo al principio,
  wrappingToBottom: volviendo al final, notInContainer: no está en un contenedor, noDetails: no hay más detalles,
  notInTable: no está en una tabla, startOfRow: principio de la fila, endOfRow: final de la fila,
  topOfColumn: principio de la columna, bottomOfColumn: final de la columna, textSelected: "{what} seleccionado",
  textUnselected: "{what} no seleccionado", selectionRemoved: selección eliminada,
  isAtCursor: está en el cursor de VoiceOver, hasKeyboardFocus: tiene el foco del teclado,
  activateHint: Toca dos veces para activar., toggleHint: Toca dos veces para cambiar el ajuste.,
  adjustHint: Desliza un dedo hacia arriba o hacia abajo para ajustar el valor., editHint: Toca dos veces para editar.,
  changeHint: Toca dos veces para cambiar., longPressHint: Toca dos veces y mantén para una pulsación larga.,
  misspelledHint: Usa el rotor para ver las palabras mal escritas, actionsHint: Acciones disponibles,
  contentHint: Más contenido disponible,
}
talkback: {adjustable: control deslizante, dimmed: inhabilitado, list: en la lista}
talkback-web: {secureTextField: contraseña}
aria: {adjustable: control deslizante, dimmed: inhabilitado}

numberWords: true
decimalPairs: true
ordinalSuffixes: {º .º: ordinal, ª .ª ra da: feminineOrdinal, er .er .ᵉʳ: shortOrdinal}
silentBetweenWords: [/]
genders:
  masculine: [
    -os, -ero, -ario, -ado, -ido, -ento, -aje, -ajes, -dor, -dores, archivo, artículo, producto, correo, vídeo, video,
    punto, voto, paso, piso, contacto, amigo, adulto, niño, euro, peso, dólar, dólares, centavo, céntimo, error, errores,
    país, países, cliente, clientes, mapa, mapas, idioma, idiomas, tema, temas, problema, problemas, programa, programas,
    me gusta, nuevo, carácter, caracteres, millón,
  ]
  # These only end as nouns do.
  plain: [los, las, nos, unos, unas, menos, tras, mientras, además, completado, seleccionado, activado]
  feminine: [
    -as, -ción, -ciones, -sión, -siones, -dad, -dades, persona, página, foto, fotos, imagen, imágenes, tarea, llamada,
    respuesta, pregunta, entrada, estrella, reseña, visita, vista, carpeta, cuenta, tarjeta, oferta, alerta, nota,
    línea, palabra, noche, noches, vez, veces, solicitud, solicitudes, nueva, libra, rupia, corona, lira, grivna, taza,
    cucharada, cucharadita, cebolla,
  ]

terms: {
  plus: "más {amount}", plusOrMinus: "más o menos {amount}", decimal: "{whole} coma {fraction}", range: a,
  percent: "{amount} por ciento", perMille: "{amount} por mil", counter: "{index} de {count}",
  amountAndMinor: "{amount} con {minor}", largeAmount: "{amount} de {unit}", atLeast: "más de {amount}", ratio: a,
  times: por, by: por, dividedBy: entre, versionPoint: punto, numberSign: "número {digits}",
  phoneExtension: "extensión {digits}", endingIn: "terminada en {digits}", icon: icono,
  flag: "bandera de {region}", space: espacio, clock: "{hours} {minute}", clockWhole: "{hours}",
  clockSeconds: "{time} y {seconds}", meridiem: "{time} {meridiem}", am: a eme, pm: pe eme,
  durationParts: "{first} y {last}",
  superscript: "superíndice {amount}", braille: "puntos {digits}", mixedFraction: "{whole} y {fraction}",
}

cues:
  code: [código postal, contraseña, clave, número de tarjeta, número de cuenta, terminada en, dni]
  reference: [pedido, referencia, reserva, localizador, factura, seguimiento, vuelo]
  telephone: [teléfono, móvil, celular, llama, llame]
  quantity: [líneas de, cantidad, total, importe, saldo, precio, intentos]
  secret: [clave, contraseña]
  pickup: [código de recogida]
  otherSense: [código fuente, líneas de código, código qr, código de barras, código de error]
  account: [cuenta, cta, tarjeta]
  score: [ganó, venció, perdió, impuso, derrotó, victoria, derrota, vence, gana]
  listing: [páginas, salas, habitaciones, asientos]
  entry: [introduce, introduzca, ingresa, ingrese, utiliza, escribe]
  copula: [es]
  filler: [es, al, para, número]
  codeAfter: [es tu código, es su código]
  extensionMark: [ext, extensión]
  street: [calle, c/, avenida, avda, av, plaza, paseo, carrera, dirección, c.p, cp]
  duration: [duración, restante, transcurrido, tiempo total, tiempo transcurrido, mejor tiempo, ritmo]
  time: [hora, las]
  counter: [página, paso, caracteres, cuota]
  date: [fecha, nacimiento]
  expiry: [caduca, caducidad, vencimiento]
  version: [versión]
  numeral: [siglo, año, parte, capítulo, tomo]
  dateLink: [de]
  clockMark: [h, horas, hrs, hs]
  elapsed: [hace]
  countdown: [en, dentro de]
  idiomWithMinus: [al]
  naming: [asiento, fila, puerta, andén, sala, habitación, piso, apartamento, línea, talla, opción, nivel]
  measured: [de, botella, depósito, capacidad, batería, cargador, potencia, voltaje]
  ambiguousMonth: [mar]
  ambiguousUnit: [mi, y]
  plural: [-s]
  minuteOfMatch: [al, el, del]

weekdays: [martes mart, miércoles mier miér, jueves juev, viernes vier]
days: {1: primero}

currencies: {USD US$: [dólar/dólares, centavo/centavos], £ GBP: [libra/libras/f, penique/peniques], ¥ JP¥ JPY: [yen/yenes]}
currencySigns: {$: USD}
minorUnits: {EUR: céntimo/céntimos, MXN ARS COP: centavo/centavos}
abbreviations: {n.º: número, m.n.: moneda nacional, avda.: avenida, av.: avenida}
timeUnits: {seg: segundo/segundos}
units: {L: litro/litros, ℃ ºC: grado Celsius/grados Celsius, KB: kilobyte/kilobytes}
regions:
  MX AR CL CO CU DO UY: {currencies: {$: [peso/pesos, centavo/centavos]}}
  MX US PR DO GT HN NI PA SV PE 419: {terms: {decimal: "{whole} punto {fraction}"}}
  US: {monthFirstRegions: [US]}
keys: {⌘ cmd: comando, ⇧ mayús shift: mayúsculas, ⌥: opción, ⌃ ctrl: control, alt: alt, supr: suprimir}
characters: {"\t": tabulador, "\n \r \r\n": salto de línea, "\_": espacio duro}
keyNames: {
  shift: mayúsculas, control: control, alt: alt, super: súper, menu: menú, enter: intro, backspace: retroceso,
  tab: tabulador, escape: escape, delete: suprimir, insert: insertar, home: inicio, end: fin,
  page-up: retroceder página, page-down: avanzar página, up: flecha arriba, down: flecha abajo, left: flecha izquierda,
  right: flecha derecha, caps-lock: bloqueo de mayúsculas, num-lock: bloqueo numérico,
  scroll-lock: bloqueo de desplazamiento, print: imprimir pantalla, pause: pausa, keypad: teclado numérico,
}
fractions: {1/2: medio/media, 1/3: un tercio, 2/3: dos tercios, 1/4: un cuarto, 3/4: tres cuartos, 1/8: un octavo}
eras: {"a.\_c. a.c.": antes de Cristo, "d.\_c. d.c.": después de Cristo}
operators: {"−": menos}
symbols: {
  "&": "y", "@": arroba, "#": almohadilla, "%": por ciento, "+": más, "=": igual a, "<": menor que, ">": mayor que,
  "/": barra, "*": asterisco/asteriscos, "_": guion bajo, "•": punto/puntos, "€": euro,
  "°": grados, "×": por, "©": copyright,
}
punctuation: {
  ".": punto/puntos, ",": coma, ":": dos puntos, "-": guion/guiones, "?": interrogación,
  "(": abre paréntesis, ")": cierra paréntesis, "\"": comillas,
  "'": apóstrofo,
}
letters: {y: i griega}

# The engine reads these as words of the language.
lexicon:
  - {word: kilobyte, say: kilobáit}
  - {word: kilobytes, say: kilobáits}
  - {word: megabyte, say: megabáit}
  - {word: megabytes, say: megabáits}
  - {word: gigabyte, say: gigabáit}
  - {word: gigabytes, say: gigabáits}
  - {word: terabyte, say: terabáit}
  - {word: terabytes, say: terabáits}
  # It spells these, unless most of the clause is in capitals.
  - {word: IVA, say: "iva"}
  - {word: AVE, say: "ave"}
