# Russian. en.yaml explains each entry.
version: 1

words: {
  button: кнопка, backButton: кнопка Назад, switchButton: переключатель, toggleButton: кнопка-переключатель,
  menuButton: кнопка меню, tab: вкладка, textField: текстовое поле, datalist: текстовое поле,
  secureTextField: защищённое текстовое поле, searchField: поле поиска, heading: заголовок,
  headingLevel: "заголовок, уровень {number}", link: ссылка, adjustable: регулятор, spinButton: числовое поле,
  image: изображение, checkbox: флажок, radio: радиокнопка, comboBox: поле со списком, menuItem: пункт меню,
  option: вариант, treeItem: элемент дерева, progress: индикатор выполнения, meter: шкала, separator: разделитель,
  rowHeader: заголовок строки, columnHeader: заголовок столбца, selected: выбрано, notSelected: не выбрано,
  dimmed: недоступно, enabled: доступно, "on": включено, "off": выключено, mixed: частично отмечено, checked: отмечено,
  notChecked: не отмечено, pressed: нажато, notPressed: не нажато, expanded: развёрнуто, collapsed: свёрнуто,
  required: обязательно, invalid: неверное значение, readOnly: только для чтения, hasPopup: с меню,
  editing: редактирование, unlabelled: без подписи, oneCharacter: один символ, characters: "символов: {number}",
  capital: заглавная, position: "{number}, всего {total}", row: "строка {number}", column: "столбец {number}",
  hiddenText: скрыто для конфиденциальности,
  spansRows: "занимает строк: {number}", spansColumns: "занимает столбцов: {number}", listStart: начало списка,
  listEnd: конец списка, landmarkStart: ориентир, landmark: ориентир, landmarkEnd: конец, dialog: диалог,
  alert: предупреждение, alertDialog: окно предупреждения, frame: фрейм, group: группа, list: список, table: таблица,
  grid: сетка, tabList: список вкладок, tabPanel: панель вкладки, radioGroup: группа радиокнопок,
  listBox: список выбора, menu: меню, menuBar: строка меню, toolbar: панель инструментов, tree: дерево, article: статья,
  figure: иллюстрация, banner: шапка, bannerEdge: шапка, navigation: навигация, main: основное содержимое,
  complementary: дополнительное содержимое, complementaryEdge: дополнительное содержимое,
  contentInfo: нижний колонтитул, contentInfoEdge: нижний колонтитул, search: поиск, form: форма, region: область,
  sortedAscending: по возрастанию, sortedDescending: по убыванию, current: текущий элемент,
  currentPage: текущая страница, currentStep: текущий шаг, currentLocation: текущее место, currentDate: текущая дата,
  currentTime: текущее время, textArea: многострочное текстовое поле, select: раскрывающийся список,
  editableComboBox: поле со списком, summary: сводка, colorPicker: выбор цвета, datePicker: выбор даты,
  timePicker: выбор времени, dateTimePicker: выбор даты и времени, samePageLink: ссылка на этой странице,
  menuPopup: открывает меню, listBoxPopup: открывает список, treePopup: открывает дерево, gridPopup: открывает сетку,
  dialogPopup: открывает диалог, autocomplete: с автодополнением, editable: редактируемое, multiLine: многострочное,
  hasDetails: есть подробности, blank: пусто, bullet: маркер, contentsSelected: содержимое выделено,
  containsText: содержит текст, minimum: "минимум {what}", maximum: "максимум {what}", description: описание,
  error: "ошибка: неверное значение", check: отметить, uncheck: снять отметку, press: нажать, removed: удалено,
  status: состояние, log: журнал, note: примечание, tooltip: подсказка, descriptionList: список описаний, term: термин,
  definition: определение, caption: подпись, items: "элементов: {number}", oneItem: один элемент,
  level: "уровень {number}", tableSize: "строк: {rows}, столбцов: {columns}",
  itemLevel: "уровень {number}",
  rowOfTotal: "строка {number}, всего {total}", columnOfTotal: "столбец {number}, всего {total}",
  start: "{what}, начало", end: "{what}, конец", inside: "внутри: {what}", outOf: "выход: {what}",
  checkMenuItem: пункт меню с флажком, radioMenuItem: пункт меню с переключателем, editor: редактируемый текст,
  listItem: элемент списка, cell: ячейка, tableRow: строка, math: формула, horizontal: горизонтальный,
  vertical: вертикальный, formField: поле формы, editField: поле ввода, paragraph: абзац, textParagraph: абзац текста,
  unvisitedLink: непосещённая ссылка, visitedLink: посещённая ссылка, annotation: примечание,
  embeddedObject: встроенный объект, focused: в фокусе, linked: со ссылкой, clickable: по щелчку,
  multiSelect: множественный выбор, hasComment: есть комментарий, hasFootnote: есть сноска,
  percent: "процентов: {number}", blockquote: цитата, code: код, document: документ, application: приложение,
  treeGrid: древовидная таблица, deleted: удалено, inserted: вставлено, highlighted: выделено цветом,
  bareTableSize: "столбцов: {columns}, строк: {rows}", withItems: "элементов: {number}",
  withTerms: "терминов: {number}", atLevel: "уровень {number}", through: "по {what}",
  spansBoth: "занимает строк: {rows}, столбцов: {columns}", browseMode: режим обзора, focusMode: режим форм,
  noNext: "{what}: дальше не найдено", noPrevious: "{what}: раньше не найдено", wrappingToTop: переход в начало,
  wrappingToBottom: переход в конец, notInContainer: не в контейнере, noDetails: подробностей нет,
  notInTable: не в таблице, startOfRow: начало строки, endOfRow: конец строки, topOfColumn: начало столбца,
  bottomOfColumn: конец столбца, textSelected: "выделено {what}", textUnselected: "снято выделение {what}",
  selectionRemoved: выделение удалено, isAtCursor: под курсором VoiceOver, hasKeyboardFocus: в фокусе клавиатуры,
  outOfList: вне списка, activateHint: "Коснитесь дважды, чтобы активировать.",
  toggleHint: "Коснитесь дважды, чтобы переключить.",
  adjustHint: "Смахните одним пальцем вверх или вниз, чтобы изменить значение.",
  editHint: "Коснитесь дважды, чтобы редактировать.", changeHint: "Коснитесь дважды, чтобы изменить.",
  longPressHint: Коснитесь дважды и удерживайте для долгого нажатия., misspelledHint: Слова с ошибками есть в роторе,
  actionsHint: Доступны действия, contentHint: Есть дополнительные сведения,
}
talkback: {adjustable: ползунок, list: в списке}
talkback-web: {secureTextField: пароль}
aria: {adjustable: ползунок}

numberWords: true
phonePairs: true
decimalPairs: true
silentBetweenWords: [/]
ordinalSuffixes: {-й -ый -ой: ordinal, -я -ая: feminineOrdinal, -е -ое: neuterOrdinal, -го: obliqueOrdinal}
oblique: {-одна: одну}
afterArticle: {"ое ": "ого ", "ье ": "ьего "}
genders:
  feminine: [
    -ая, -ия, -ии, тысяча, тысячи, копейка, копейки, страница, страницы, задача, задачи, папка, папки, строка, строки,
    попытка, попытки, ошибка, ошибки, звезда, звезды, ночь, ночи, штука, штуки, запись, записи,
  ]
  neuter: [-ое, -ние, письмо, место, фото, видео]
  masculine: [-ния]

terms: {
  plus: "плюс {amount}", plusOrMinus: "плюс-минус {amount}", decimal: "{whole} запятая {fraction}", range: до,
  counter: "{index} из {count}", per: "{amount} на {unit}", regnal: "{ordinal}", atLeast: "{amount} плюс", ratio: ",", times: умножить на, by: на,
  dividedBy: разделить на, versionPoint: точка, numberSign: "номер {digits}", phoneExtension: "добавочный {digits}",
  endingIn: "последние цифры {digits}", icon: значок, flag: "флаг: {region}", space: пробел,
  withYear: "{date} {year} года", monthYear: "{month} {year} года", clock: "{hours} {minutes}", clockWhole: "{hours}",
  clockSeconds: "{time} {seconds}", durationParts: "{first} {last}",
  superscript: "верхний индекс {amount}", braille: "точки {digits}", mixedFraction: "{whole} и {fraction}",
}

decimalPlaces: [целая/целых, десятая/десятых, сотая/сотых, тысячная/тысячных]

cues:
  code: [пин, пин-код, промокод, индекс, инн, снилс, номер карты, номер счёта, номер счета]
  reference: [заказ, заказа, бронь, бронирование, заявка, трек-номер, рейс]
  telephone: [тел, позвоните, звоните, горячая линия]
  quantity: [количество, итого, всего, сумма, баланс, цена, попыток]
  secret: [кода, пин]
  otherSense: [исходный код, qr-код, штрих-код, код ошибки]
  account: [карта, карты, карте, счёт, счет, счёта, счета]
  copula: [ваш]
  bareRange: [через, на, за, в, по, до, около, примерно, каждые, в течение]
  filler: [для, номер, доступа, входа, тел]
  extensionMark: [доб]
  street: [ул, улица, проспект, пр-т, переулок, шоссе, адрес, индекс]
  duration: [длительность, осталось, общее время, прошло, лучшее время, время в пути, темп]
  countdown: [через]
  time: [время, в]
  counter: [страница, шаг]
  score: [обыграл, обыграла, победил, победила, проиграл, проиграла, матч, матче, счётом, счетом]
  century: [квартал, квартала, квартале, век, века, веке, веку, веком, веков, в, вв, столетия]
  monarch: [пётр, петр, иван, александр, николай, павел, василий, людовик, генрих, карл]
  naming: [место, ряд, выход, вагон, дом, квартира, кв, корпус, кабинет, класс, размер]
  date: [дата, рождения]
  expiry: [срок действия, срок]
  version: [версия]
  article: [с, со, до, от, после]
  adjective: [-ые, -ых]
  afterYear: [г, г., года]
  ambiguousUnit: [с]

currencies: {RUB ₽ руб руб. р.: [{one: рубль, few: рубля, many: рублей, other: рубля}]}
minorUnits: {RUB: {one: копейка, few: копейки, many: копеек, other: копейки}}
timeUnits: {сек: {one: секунда, few: секунды, many: секунд, other: секунды}}
units: {КБ KB: {one: килобайт, few: килобайта, many: килобайт, other: килобайта}}
characters: {"\t": табуляция, "\n \r \r\n": перевод строки, "\_": неразрывный пробел}
keyNames: {
  shift: шифт, control: контрол, alt: альт, super: супер, menu: меню, enter: ввод, backspace: возврат, tab: табуляция,
  escape: эскейп, delete: удалить, insert: вставка, home: в начало, end: в конец, page-up: страница вверх,
  page-down: страница вниз, up: стрелка вверх, down: стрелка вниз, left: стрелка влево, right: стрелка вправо,
  caps-lock: капс лок, num-lock: нам лок, scroll-lock: скролл лок, print: снимок экрана, pause: пауза,
  keypad: цифровой блок,
}
fractions: {1/2: одна вторая, 1/3: одна треть, 2/3: две трети, 1/4: одна четверть, 3/4: три четверти, 1/8: одна восьмая}
abbreviations: {"н.\_э. н.э.": нашей эры}
letters: {в: вэ, к: ка, с: эс}
operators: {"−": минус}
symbols: {
  "&": и, "№": номер, "@": собака, "#": решётка, "%": процент, "+": плюс, "=": равно, "<": меньше, ">": больше, "/": косая черта,
  "*": {one: звёздочка, few: звёздочки, other: звёздочек}, "_": подчёркивание,
  "•": {one: маркер, few: маркера, other: маркеров},
  "°": градус, "×": умножить на, "©": копирайт,
}
punctuation: {
  ".": {one: точка, few: точки, other: точек}, ",": запятая, ":": двоеточие, "-": тире, "?": вопросительный знак,
  "(": левая скобка, ")": правая скобка, "\"": кавычка,
  "'": апостроф,
}

# The engine stresses it as the word for magpies.
lexicon:
  - {word: сорок, phonemes: "s'orVk"}
