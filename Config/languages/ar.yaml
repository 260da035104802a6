# Arabic. en.yaml explains each entry.
version: 1

words: {
  button: زر, backButton: زر الرجوع, switchButton: مفتاح تبديل, toggleButton: زر تبديل, menuButton: زر قائمة,
  tab: علامة تبويب, textField: حقل نص, datalist: حقل نص, secureTextField: حقل نص آمن, searchField: حقل بحث,
  heading: عنوان, headingLevel: "عنوان من المستوى {number}", link: رابط, adjustable: قابل للضبط, spinButton: محدد رقم,
  image: صورة, checkbox: خانة اختيار, radio: زر اختيار, comboBox: قائمة منسدلة, menuItem: عنصر قائمة, option: خيار,
  treeItem: عنصر شجرة, progress: شريط تقدم, meter: مقياس, separator: فاصل, rowHeader: رأس صف, columnHeader: رأس عمود,
  selected: محدد, notSelected: غير محدد, dimmed: غير متاح, enabled: متاح, "on": تشغيل, "off": إيقاف, mixed: مختلط,
  checked: مؤشر عليه, notChecked: غير مؤشر عليه, pressed: مضغوط, notPressed: غير مضغوط, expanded: موسع, collapsed: مطوي,
  required: مطلوب, invalid: غير صالح, readOnly: للقراءة فقط, hasPopup: له قائمة, editing: قيد التحرير,
  unlabelled: بلا تسمية, oneCharacter: حرف واحد, characters: "عدد الأحرف {number}", capital: حرف كبير,
  hiddenText: مخفي للخصوصية,
  position: "{number} من {total}", row: "الصف {number}", column: "العمود {number}", spansRows: "عدد صفوفه {number}",
  spansColumns: "عدد أعمدته {number}", listStart: بداية القائمة, listEnd: نهاية القائمة, landmarkStart: معلم,
  landmark: معلم, landmarkEnd: النهاية, dialog: مربع حوار, alert: تنبيه, alertDialog: مربع تنبيه, frame: إطار,
  group: مجموعة, list: قائمة, table: جدول, grid: شبكة, tabList: قائمة علامات تبويب, tabPanel: لوحة علامة تبويب,
  radioGroup: مجموعة خيارات, listBox: مربع قائمة, menu: قائمة أوامر, menuBar: شريط قوائم, toolbar: شريط أدوات,
  tree: شجرة, article: مقالة, figure: شكل, banner: ترويسة, bannerEdge: ترويسة, navigation: تنقل, main: المحتوى الرئيسي,
  complementary: محتوى تكميلي, complementaryEdge: محتوى تكميلي, contentInfo: تذييل, contentInfoEdge: تذييل, search: بحث,
  form: نموذج, region: منطقة, sortedAscending: ترتيب تصاعدي, sortedDescending: ترتيب تنازلي, current: الحالي,
  currentPage: الصفحة الحالية, currentStep: الخطوة الحالية, currentLocation: الموقع الحالي, currentDate: التاريخ الحالي,
  currentTime: الوقت الحالي, textArea: حقل نص متعدد الأسطر, select: قائمة منبثقة, editableComboBox: مربع تحرير وسرد,
  summary: ملخص, colorPicker: منتقي اللون, datePicker: منتقي التاريخ, timePicker: منتقي الوقت,
  dateTimePicker: منتقي التاريخ والوقت, samePageLink: رابط في الصفحة نفسها, menuPopup: يفتح قائمة أوامر,
  listBoxPopup: يفتح قائمة, treePopup: يفتح شجرة, gridPopup: يفتح شبكة, dialogPopup: يفتح مربع حوار,
  autocomplete: مع إكمال تلقائي, editable: قابل للتحرير, multiLine: متعدد الأسطر, hasDetails: له تفاصيل, blank: فارغ,
  bullet: نقطة تعداد, contentsSelected: المحتوى محدد, containsText: يحتوي على نص, minimum: "الحد الأدنى {what}",
  maximum: "الحد الأقصى {what}", description: وصف, error: "خطأ: إدخال غير صالح", check: تأشير, uncheck: إلغاء التأشير,
  press: ضغط, removed: تمت الإزالة, status: حالة, log: سجل, note: ملاحظة, tooltip: تلميح, descriptionList: قائمة أوصاف,
  term: مصطلح, definition: تعريف, caption: تسمية توضيحية, items: "عدد العناصر {number}", oneItem: عنصر واحد,
  level: "المستوى {number}", tableSize: "عدد الصفوف {rows}، عدد الأعمدة {columns}",
  itemLevel: "المستوى {number}",
  rowOfTotal: "الصف {number} من {total}", columnOfTotal: "العمود {number} من {total}", start: "بداية {what}",
  end: "نهاية {what}", inside: "في {what}", outOf: "خارج {what}", outOfList: خارج القائمة,
  checkMenuItem: عنصر قائمة بخانة اختيار, radioMenuItem: عنصر قائمة بزر اختيار, editor: نص قابل للتحرير,
  listItem: عنصر في قائمة, cell: خلية, tableRow: صف, math: صيغة رياضية, horizontal: أفقي, vertical: عمودي,
  formField: حقل نموذج, editField: حقل تحرير, paragraph: فقرة, textParagraph: فقرة نصية,
  unvisitedLink: رابط لم تتم زيارته, visitedLink: رابط تمت زيارته, annotation: تعليق توضيحي, embeddedObject: كائن مضمن,
  focused: عليه التركيز, linked: مرتبط, clickable: قابل للنقر, multiSelect: تحديد متعدد, hasComment: له تعليق,
  hasFootnote: له حاشية, percent: "{number} بالمئة", blockquote: اقتباس, code: شفرة, document: مستند,
  application: تطبيق, treeGrid: شبكة شجرية, deleted: محذوف, inserted: مدرج, highlighted: مميز,
  bareTableSize: "الأعمدة: {columns}، الصفوف: {rows}", withItems: "العناصر: {number}",
  withTerms: "المصطلحات: {number}", atLevel: "المستوى {number}", through: "حتى {what}",
  spansBoth: "يمتد على الصفوف: {rows}، الأعمدة: {columns}", browseMode: وضع التصفح, focusMode: وضع التركيز,
  noNext: "لا يوجد {what} بعد هذا", noPrevious: "لا يوجد {what} قبل هذا", wrappingToTop: العودة إلى البداية,
  wrappingToBottom: العودة إلى النهاية, notInContainer: ليس داخل حاوية, noDetails: لا توجد تفاصيل أخرى,
  notInTable: ليس داخل جدول, startOfRow: بداية الصف, endOfRow: نهاية الصف, topOfColumn: أعلى العمود,
  bottomOfColumn: أسفل العمود, textSelected: "تم تحديد {what}", textUnselected: "تم إلغاء تحديد {what}",
  selectionRemoved: تمت إزالة التحديد, isAtCursor: في مؤشر VoiceOver, hasKeyboardFocus: عليه تركيز لوحة المفاتيح,
  activateHint: اضغط مرتين للتنشيط., toggleHint: اضغط مرتين لتبديل الإعداد.,
  adjustHint: مرر بإصبع واحد لأعلى أو لأسفل لضبط القيمة., editHint: اضغط مرتين للتحرير.,
  changeHint: اضغط مرتين للتغيير., longPressHint: اضغط مرتين مع الاستمرار للضغط المطول.,
  misspelledHint: استخدم الدوار للوصول إلى الأخطاء الإملائية, actionsHint: تتوفر إجراءات,
  contentHint: يتوفر محتوى إضافي,
}
talkback: {adjustable: شريط تمرير, list: في القائمة}
talkback-web: {secureTextField: كلمة المرور}
aria: {adjustable: شريط تمرير}

# Words without their vowel marks come out of the engine garbled, and digits do not.
numberWords: false
silentBetweenWords: [/]
terms: {
  plus: "زائد {amount}", plusOrMinus: "زائد أو ناقص {amount}", range: إلى, percent: "{amount} بالمائة",
  counter: "{index} من {count}", atLeast: "أكثر من {amount}", ratio: إلى, times: ضرب, by: في, dividedBy: قسمة,
  versionPoint: نقطة, numberSign: "رقم {digits}", phoneExtension: "تحويلة {digits}", endingIn: "تنتهي بالأرقام {digits}",
  icon: أيقونة, flag: "علم {region}", space: مسافة, clock: "{hour} و {minutes}",
  clockWhole: "{hour} تمامًا", clockSeconds: "{time} و {seconds}", meridiem: "{time} {meridiem}", am: صباحًا, pm: مساءً,
  durationParts: "{first} و {last}",
  superscript: "أس {amount}", braille: "نقاط {digits}", mixedFraction: "{whole} و {fraction}",
}

cues:
  code: [الرمز, كود, الكود, كلمة المرور, رقم البطاقة, رقم الحساب]
  reference: [الطلب, طلب, الحجز, الفاتورة, المرجع, الشحنة]
  telephone: [هاتف, الهاتف, جوال, الجوال, اتصل]
  quantity: [عدد, الكمية, المجموع, الإجمالي, المبلغ, الرصيد, السعر]
  secret: [الرمز, كود, الكود, كلمة المرور]
  account: [حساب, حسابك, بطاقة, بطاقتك]
  entry: [أدخل, استخدم]
  copula: [هو]
  filler: [هو, رقم, التفعيل, الدخول, الخاص بك]
  street: [شارع, طريق, العنوان]
  duration: [المدة, المتبقي, الوقت الإجمالي, الوقت المنقضي, إجمالي الوقت]
  time: [الساعة, الوقت]
  counter: [صفحة, الصفحة, الخطوة]
  naming: [المقعد, مقعد, البوابة, الغرفة]
  date: [التاريخ, تاريخ]
  version: [الإصدار]
  am: [ص]
  pm: [م]

currencySigns: {ر.س: SAR, د.إ: AED, ج.م: EGP}
units: {
  KB: كيلوبايت, كم km: {one: كيلومتر, two: كيلومتران, few: كيلومترات, many: كيلومترًا, other: كيلومتر, alone: [two]},
}
characters: {"\t": جدولة, "\n \r \r\n": سطر جديد, "\_": مسافة غير فاصلة}
keyNames: {
  shift: عالي, control: تحكم, alt: بديل, super: سوبر, menu: قائمة, enter: إدخال, backspace: مسح للخلف, tab: جدولة,
  escape: خروج, delete: حذف, insert: إدراج, home: البداية, end: النهاية, page-up: صفحة لأعلى, page-down: صفحة لأسفل,
  up: سهم لأعلى, down: سهم لأسفل, left: سهم لليسار, right: سهم لليمين, caps-lock: قفل الحروف الكبيرة,
  num-lock: قفل الأرقام, scroll-lock: قفل التمرير, print: طباعة, pause: إيقاف مؤقت, keypad: لوحة الأرقام,
}
fractions: {1/2: نصف, 1/3: ثلث, 2/3: ثلثان, 1/4: ربع, 3/4: ثلاثة أرباع, 1/8: ثمن}
eras: {"ق.م ق.م. ق.\_م.": قبل الميلاد}
operators: {"−": ناقص}
symbols: {
  "&": و, "@": آت, "#": مربع, "%": بالمائة, "+": زائد, "=": يساوي, "<": أصغر من, ">": أكبر من, "/": شرطة مائلة,
  "*": نجمة/نجوم, "_": شرطة سفلية, "•": نقطة/نقاط,
  "°": درجة, "×": ضرب, "©": حقوق النشر,
}
punctuation: {
  ".": نقطة/نقاط, ",": فاصلة, ":": نقطتان, "-": شرطة, "?": علامة استفهام,
  "(": فتح قوس, ")": إغلاق قوس, "\"": علامة تنصيص,
}
