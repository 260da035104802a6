# Hindi. en.yaml explains each entry.
version: 1

words: {
  button: बटन, backButton: वापस जाने का बटन, switchButton: स्विच, toggleButton: टॉगल बटन, menuButton: मेन्यू बटन, tab: टैब,
  textField: टेक्स्ट फ़ील्ड, datalist: टेक्स्ट फ़ील्ड, secureTextField: सुरक्षित टेक्स्ट फ़ील्ड, searchField: खोज फ़ील्ड, heading: शीर्षक,
  headingLevel: "शीर्षक स्तर {number}", link: लिंक, adjustable: समायोज्य, spinButton: संख्या चयनक, image: चित्र,
  checkbox: चेकबॉक्स, radio: रेडियो बटन, comboBox: कॉम्बो बॉक्स, menuItem: मेन्यू आइटम, option: विकल्प, treeItem: ट्री आइटम,
  progress: प्रगति पट्टी, meter: मापक, separator: विभाजक, rowHeader: पंक्ति शीर्षक, columnHeader: कॉलम शीर्षक,
  selected: चुना गया, notSelected: नहीं चुना गया, dimmed: अनुपलब्ध, enabled: उपलब्ध, "on": चालू, "off": बंद, mixed: मिश्रित,
  checked: चिह्नित, notChecked: चिह्नित नहीं, pressed: दबाया गया, notPressed: नहीं दबाया गया, expanded: विस्तृत,
  collapsed: संक्षिप्त, required: आवश्यक, invalid: अमान्य, readOnly: केवल पढ़ने के लिए, hasPopup: मेन्यू सहित, editing: संपादन जारी,
  unlabelled: बिना लेबल, oneCharacter: एक वर्ण, characters: "{number} वर्ण", capital: बड़ा अक्षर,
  hiddenText: निजता के लिए छिपाया गया,
  position: "{total} में से {number}", row: "पंक्ति {number}", column: "कॉलम {number}", spansRows: "{number} पंक्तियों में फैला",
  spansColumns: "{number} कॉलम में फैला", listStart: सूची की शुरुआत, listEnd: सूची का अंत, landmarkStart: लैंडमार्क,
  landmark: लैंडमार्क, landmarkEnd: अंत, dialog: डायलॉग, alert: चेतावनी, alertDialog: चेतावनी डायलॉग, frame: फ़्रेम, group: समूह,
  list: सूची, table: तालिका, grid: ग्रिड, tabList: टैब सूची, tabPanel: टैब पैनल, radioGroup: रेडियो समूह, listBox: सूची बॉक्स,
  menu: मेन्यू, menuBar: मेन्यू बार, toolbar: टूलबार, tree: ट्री, article: लेख, figure: आकृति, banner: बैनर, bannerEdge: बैनर,
  navigation: नेविगेशन, main: मुख्य सामग्री, complementary: पूरक सामग्री, complementaryEdge: पूरक सामग्री, contentInfo: फ़ुटर,
  contentInfoEdge: फ़ुटर, search: खोज, form: फ़ॉर्म, region: क्षेत्र, sortedAscending: बढ़ते क्रम में, sortedDescending: घटते क्रम में,
  current: वर्तमान, currentPage: वर्तमान पेज, currentStep: वर्तमान चरण, currentLocation: वर्तमान स्थान,
  currentDate: वर्तमान तारीख, currentTime: वर्तमान समय, textArea: कई पंक्तियों का टेक्स्ट फ़ील्ड, select: पॉप अप बटन,
  editableComboBox: कॉम्बो बॉक्स, summary: सारांश, colorPicker: रंग चयनक, datePicker: तारीख चयनक, timePicker: समय चयनक,
  dateTimePicker: तारीख और समय चयनक, samePageLink: इसी पेज का लिंक, menuPopup: मेन्यू खोलता है, listBoxPopup: सूची खोलता है,
  treePopup: ट्री खोलता है, gridPopup: ग्रिड खोलता है, dialogPopup: डायलॉग खोलता है, autocomplete: अपने आप पूरा होता है,
  editable: संपादन योग्य, multiLine: कई पंक्तियाँ, hasDetails: विवरण उपलब्ध, blank: खाली, bullet: बुलेट,
  contentsSelected: सामग्री चुनी गई, containsText: टेक्स्ट मौजूद है, minimum: "न्यूनतम {what}", maximum: "अधिकतम {what}",
  description: वर्णन, error: "त्रुटि: अमान्य प्रविष्टि", check: चिह्नित करें, uncheck: चिह्न हटाएँ, press: दबाएँ,
  removed: हटाया गया, status: स्थिति, log: लॉग, note: टिप्पणी, tooltip: टूलटिप, descriptionList: वर्णन सूची, term: शब्द,
  definition: परिभाषा, caption: कैप्शन, items: "{number} आइटम", oneItem: एक आइटम, level: "स्तर {number}",
  itemLevel: "स्तर {number}",
  tableSize: "{rows} पंक्तियाँ, {columns} कॉलम", rowOfTotal: "{total} में से पंक्ति {number}",
  columnOfTotal: "{total} में से कॉलम {number}", start: "{what} की शुरुआत", end: "{what} का अंत", inside: "{what} में",
  checkMenuItem: चेक मेन्यू आइटम, radioMenuItem: रेडियो मेन्यू आइटम, editor: संपादन योग्य टेक्स्ट, listItem: सूची आइटम,
  cell: सेल, tableRow: पंक्ति, math: सूत्र, horizontal: क्षैतिज, vertical: लंबवत, formField: फ़ॉर्म फ़ील्ड,
  editField: संपादन फ़ील्ड, paragraph: अनुच्छेद, textParagraph: टेक्स्ट अनुच्छेद, unvisitedLink: न देखा गया लिंक,
  visitedLink: देखा गया लिंक, annotation: टिप्पण, embeddedObject: एम्बेड की गई वस्तु, focused: फ़ोकस में,
  linked: लिंक किया हुआ, clickable: क्लिक करने योग्य, multiSelect: बहु चयन, hasComment: टिप्पणी है,
  hasFootnote: फ़ुटनोट है, percent: "{number} प्रतिशत", blockquote: उद्धरण, code: कोड, document: दस्तावेज़,
  application: ऐप्लिकेशन, treeGrid: ट्री ग्रिड, deleted: हटाया गया, inserted: जोड़ा गया, highlighted: हाइलाइट किया गया,
  bareTableSize: "{columns} कॉलम और {rows} पंक्तियाँ", withItems: "{number} आइटम", withTerms: "{number} शब्द",
  atLevel: "स्तर {number}", through: "{what} तक", spansBoth: "{rows} पंक्तियों और {columns} कॉलम में फैला",
  browseMode: ब्राउज़ मोड, focusMode: फ़ोकस मोड, noNext: "आगे कोई {what} नहीं", noPrevious: "पीछे कोई {what} नहीं",
  wrappingToTop: शुरुआत पर लौट रहे हैं, wrappingToBottom: अंत पर लौट रहे हैं, notInContainer: किसी कंटेनर में नहीं,
  noDetails: और विवरण नहीं, notInTable: तालिका में नहीं, startOfRow: पंक्ति की शुरुआत, endOfRow: पंक्ति का अंत,
  topOfColumn: कॉलम की शुरुआत, bottomOfColumn: कॉलम का अंत, textSelected: "{what} चयनित",
  textUnselected: "{what} अचयनित", selectionRemoved: चयन हटाया गया, isAtCursor: VoiceOver कर्सर में है,
  hasKeyboardFocus: कीबोर्ड फ़ोकस में है,
  outOf: "{what} से बाहर", outOfList: सूची से बाहर, activateHint: सक्रिय करने के लिए दो बार टैप करें।,
  toggleHint: सेटिंग बदलने के लिए दो बार टैप करें।, adjustHint: मान बदलने के लिए एक उँगली से ऊपर या नीचे स्वाइप करें।,
  editHint: संपादित करने के लिए दो बार टैप करें।, changeHint: बदलने के लिए दो बार टैप करें।,
  longPressHint: देर तक दबाने के लिए दो बार टैप करके रखें।, misspelledHint: गलत वर्तनी वाले शब्दों के लिए रोटर का उपयोग करें,
  actionsHint: कार्रवाइयाँ उपलब्ध हैं, contentHint: और सामग्री उपलब्ध है,
}
talkback: {adjustable: स्लाइडर, list: सूची में}
talkback-web: {secureTextField: पासवर्ड}
aria: {adjustable: स्लाइडर}

numberWords: true
silentBetweenWords: [/]
ordinalSuffixes: {वां वाँ: ordinal, वीं: feminineOrdinal}

terms: {
  plus: "प्लस {amount}", plusOrMinus: "प्लस माइनस {amount}", range: से, counter: "{count} में से {index}",
  atLeast: "{amount} से अधिक", ratio: अनुपात, times: गुणा, by: गुणा, dividedBy: भाग, versionPoint: पॉइंट,
  numberSign: "नंबर {digits}", phoneExtension: "एक्सटेंशन {digits}", endingIn: "अंतिम अंक {digits}",
  icon: आइकन, flag: "{region} का झंडा", space: खाली जगह, clock: "{hour} बजकर {minutes}",
  clockWhole: "{hour} बजे", clockSeconds: "{time} {seconds}", meridiem: "{time} {meridiem}", am: ए एम, pm: पी एम,
  durationParts: "{first} {last}",
  superscript: "घात {amount}", braille: "बिंदु {digits}", mixedFraction: "{whole} और {fraction}",
}

cues:
  code: [ओटीपी, पिन, पासवर्ड, आधार, खाता संख्या, कार्ड नंबर]
  reference: [ऑर्डर, बुकिंग, संदर्भ, पीएनआर, pnr]
  telephone: [फ़ोन, फोन, मोबाइल]
  quantity: [कुल, राशि, बैलेंस, कीमत, मात्रा]
  secret: [ओटीपी, पिन, पासवर्ड]
  account: [खाता, खाते, कार्ड, a/c]
  copula: [है, आपका]
  filler: [है, नंबर]
  street: [मार्ग, रोड, नगर, गली, पता]
  duration: [अवधि, शेष, कुल समय, बीता समय, गति]
  time: [समय]
  counter: [पेज, चरण]
  naming: [सीट, गेट, कमरा]
  date: [तारीख, दिनांक]
  version: [संस्करण, वर्शन]
  clockMark: [बजे]
  ambiguousUnit: [से, ली]

currencies: {INR ₹ रु रु. Rs Rs.: [रुपया/रुपए, पैसा/पैसे]}
units: {KB: किलोबाइट}
characters: {"\t": टैब, "\n \r \r\n": नई पंक्ति, "\_": अटूट खाली जगह}
keyNames: {
  shift: शिफ़्ट, control: कंट्रोल, alt: ऑल्ट, super: सुपर, menu: मेन्यू, enter: एंटर, backspace: बैकस्पेस, tab: टैब,
  escape: एस्केप, delete: डिलीट, insert: इंसर्ट, home: होम, end: एंड, page-up: पेज अप, page-down: पेज डाउन, up: ऊपर तीर,
  down: नीचे तीर, left: बायाँ तीर, right: दायाँ तीर, caps-lock: कैप्स लॉक, num-lock: नम लॉक, scroll-lock: स्क्रॉल लॉक,
  print: प्रिंट, pause: पॉज़, keypad: नंबर पैड,
}
fractions: {1/2: आधा, 1/3: एक तिहाई, 2/3: दो तिहाई, 1/4: एक चौथाई, 3/4: तीन चौथाई, 1/8: एक बटा आठ}
eras: {"ई.पू. ई.\_पू.": ईसा पूर्व}
operators: {"−": घटा}
symbols: {
  "&": और, "@": ऐट, "#": हैश, "%": प्रतिशत, "+": प्लस, "=": बराबर, "<": से कम, ">": से अधिक, "/": स्लैश, "*": तारा/तारे,
  "_": अंडरस्कोर, "•": बुलेट,
  "°": डिग्री, "×": गुणा, "©": कॉपीराइट,
}
punctuation: {
  ".": डॉट, ",": अल्पविराम, ":": कोलन, "-": डैश, "?": प्रश्नचिह्न,
  "(": बायाँ कोष्ठक, ")": दायाँ कोष्ठक, "\"": उद्धरण चिह्न,
  "।": पूर्ण विराम,
  "'": अपॉस्ट्रॉफ़ी,
}
