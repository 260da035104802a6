# Turkish. en.yaml explains each entry.
version: 1

words: {
  button: düğme, backButton: Geri düğmesi, switchButton: anahtar, toggleButton: açma kapama düğmesi,
  menuButton: menü düğmesi, tab: sekme, textField: metin alanı, datalist: metin alanı,
  secureTextField: güvenli metin alanı, searchField: arama alanı, heading: başlık,
  headingLevel: "başlık, düzey {number}", link: bağlantı, adjustable: ayarlanabilir, spinButton: sayı seçici,
  image: görüntü, checkbox: onay kutusu, radio: seçenek düğmesi, comboBox: açılır liste, menuItem: menü öğesi,
  option: seçenek, treeItem: ağaç öğesi, progress: ilerleme çubuğu, meter: gösterge, separator: ayırıcı,
  rowHeader: satır başlığı, columnHeader: sütun başlığı, selected: seçili, notSelected: seçili değil,
  dimmed: kullanılamaz, enabled: kullanılabilir, "on": açık, "off": kapalı, mixed: karışık, checked: işaretli,
  notChecked: işaretli değil, pressed: basılı, notPressed: basılı değil, expanded: genişletilmiş,
  collapsed: daraltılmış, required: zorunlu, invalid: geçersiz, readOnly: salt okunur, hasPopup: menüsü var,
  editing: düzenleniyor, unlabelled: etiketsiz, oneCharacter: bir karakter, characters: "{number} karakter",
  capital: büyük harf, position: "{number}, toplam {total}", row: "satır {number}", column: "sütun {number}",
  hiddenText: gizlilik için gizlendi,
  spansRows: "{number} satır kaplar", spansColumns: "{number} sütun kaplar", listStart: liste başı, listEnd: liste sonu,
  landmarkStart: sayfa bölümü, landmark: sayfa bölümü, landmarkEnd: son, dialog: iletişim kutusu, alert: uyarı,
  alertDialog: uyarı kutusu, frame: çerçeve, group: grup, list: liste, table: tablo, grid: ızgara,
  tabList: sekme listesi, tabPanel: sekme paneli, radioGroup: seçenek grubu, listBox: liste kutusu, menu: menü,
  menuBar: menü çubuğu, toolbar: araç çubuğu, tree: ağaç, article: makale, figure: şekil, banner: üst bilgi,
  bannerEdge: üst bilgi, navigation: gezinme, main: ana içerik, complementary: tamamlayıcı içerik,
  complementaryEdge: tamamlayıcı içerik, contentInfo: alt bilgi, contentInfoEdge: alt bilgi, search: arama, form: form,
  region: bölge, sortedAscending: artan sıralı, sortedDescending: azalan sıralı, current: geçerli,
  currentPage: geçerli sayfa, currentStep: geçerli adım, currentLocation: geçerli konum, currentDate: geçerli tarih,
  currentTime: geçerli saat, textArea: çok satırlı metin alanı, select: açılır menü,
  editableComboBox: birleşik giriş kutusu, summary: özet, colorPicker: renk seçici, datePicker: tarih seçici,
  timePicker: saat seçici, dateTimePicker: tarih ve saat seçici, samePageLink: sayfa içi bağlantı, menuPopup: menü açar,
  listBoxPopup: liste açar, treePopup: ağaç açar, gridPopup: ızgara açar, dialogPopup: iletişim kutusu açar,
  autocomplete: otomatik tamamlamalı, editable: düzenlenebilir, multiLine: çok satırlı, hasDetails: ayrıntıları var,
  blank: boş, bullet: madde imi, contentsSelected: içerik seçili, containsText: metin içeriyor, minimum: "en az {what}",
  maximum: "en çok {what}", description: açıklama, error: "hata: geçersiz giriş", check: işaretle,
  uncheck: işareti kaldır, press: bas, removed: kaldırıldı, status: durum, log: günlük, note: not, tooltip: ipucu,
  descriptionList: açıklama listesi, term: terim, definition: tanım, caption: alt yazı, items: "{number} öğe",
  oneItem: bir öğe, level: "düzey {number}", tableSize: "{rows} satır, {columns} sütun",
  itemLevel: "düzey {number}",
  rowOfTotal: "satır {number}, toplam {total}", columnOfTotal: "sütun {number}, toplam {total}", start: "{what} başı",
  end: "{what} sonu", inside: "{what} içinde", outOf: "{what} dışında", outOfList: liste dışında,
  checkMenuItem: onay kutulu menü öğesi, radioMenuItem: seçenekli menü öğesi, editor: düzenlenebilir metin,
  listItem: liste öğesi, cell: hücre, tableRow: satır, math: formül, horizontal: yatay, vertical: dikey,
  formField: form alanı, editField: düzenleme alanı, paragraph: paragraf, textParagraph: metin paragrafı,
  unvisitedLink: ziyaret edilmemiş bağlantı, visitedLink: ziyaret edilmiş bağlantı, annotation: açıklama notu,
  embeddedObject: gömülü nesne, focused: odakta, linked: bağlantılı, clickable: tıklanabilir, multiSelect: çoklu seçim,
  hasComment: yorumu var, hasFootnote: dipnotu var, percent: "yüzde {number}", blockquote: alıntı, code: kod,
  document: belge, application: uygulama, treeGrid: ağaç tablosu, deleted: silindi, inserted: eklendi,
  highlighted: vurgulu, bareTableSize: "{columns} sütun ve {rows} satır", withItems: "{number} öğeli",
  withTerms: "{number} terimli", atLevel: "düzey {number}", through: "bitiş {what}",
  spansBoth: "{rows} satır ve {columns} sütun kaplıyor", browseMode: tarama kipi, focusMode: odak kipi,
  noNext: "sonraki {what} yok", noPrevious: "önceki {what} yok", wrappingToTop: başa dönülüyor,
  wrappingToBottom: sona dönülüyor, notInContainer: bir kapsayıcıda değil, noDetails: başka ayrıntı yok,
  notInTable: bir tabloda değil, startOfRow: satır başı, endOfRow: satır sonu, topOfColumn: sütun başı,
  bottomOfColumn: sütun sonu, textSelected: "{what} seçildi", textUnselected: "{what} seçimi kaldırıldı",
  selectionRemoved: seçim silindi, isAtCursor: VoiceOver imlecinde, hasKeyboardFocus: klavye odağında,
  activateHint: Etkinleştirmek için çift dokunun., toggleHint: Ayarı değiştirmek için çift dokunun.,
  adjustHint: Değeri ayarlamak için tek parmakla yukarı veya aşağı kaydırın., editHint: Düzenlemek için çift dokunun.,
  changeHint: Değiştirmek için çift dokunun., longPressHint: Uzun basmak için çift dokunup basılı tutun.,
  misspelledHint: Yanlış yazılmış sözcükler için rotoru kullanın, actionsHint: Eylemler var,
  contentHint: Daha fazla içerik var,
}
talkback: {adjustable: kaydırma çubuğu, list: listede}
talkback-web: {secureTextField: şifre}
aria: {adjustable: kaydırma çubuğu}

numberWords: true
phonePairs: true
decimalPairs: true
silentBetweenWords: [/]
ordinalDot: true
percentFirst: true

terms: {
  plus: "artı {amount}", plusOrMinus: "artı eksi {amount}", range: ila, percent: "yüzde {amount}",
  perMille: "binde {amount}", counter: "{index} bölü {count}", per: "{unit} başına {amount}", atLeast: "{amount} artı",
  times: çarpı, by: çarpı, dividedBy: bölü, versionPoint: nokta, numberSign: "numara {digits}",
  phoneExtension: "dahili {digits}", endingIn: "sonu {digits}", icon: simge,
  flag: "{region} bayrağı", space: boşluk, clock: "{hour} {minute}", clockEarly: "{hour} sıfır {minute}",
  clockWhole: "{hour} sıfır sıfır", clockSeconds: "{time} ve {seconds}", durationParts: "{first} {last}",
  superscript: "üssü {amount}", braille: "nokta {digits}", mixedFraction: "{whole} tam {fraction}",
}

cues:
  code: [kodunuz, şifreniz, şifresi, parola, posta kodu, kart numarası, hesap numarası, kimlik numarası]
  reference: [sipariş, rezervasyon, fatura, takip, referans, uçuş]
  telephone: [cep, arayın]
  quantity: [sayısı, adet, toplam, tutar, bakiye, fiyat]
  secret: [şifresi, şifresini, parola]
  otherSense: [kaynak kodu, qr kod, qr kodu, hata kodu]
  account: [hesap, kart]
  filler: ["no", numarası, numaranız]
  extensionMark: [dahili]
  codeAfter: [ile biten]
  street: [cad, caddesi, sok, sokak, mah, mahallesi, bulvarı, adres]
  duration: [süre, kalan, toplam süre, geçen süre, süresi, tempo]
  time: [saat]
  counter: [sayfa, adım]
  naming: [koltuk, sıra, kapı, peron, oda, daire, sınıf, hat, beden]
  date: [tarih, tarihi]
  expiry: [son kullanma]
  version: [sürüm]
  ranked: [kat, sınıf, sıra, cadde, sokak, lig, dönem, çeyrek, sezon, yüzyıl, dünya, mehmed, mehmet, murad, murat, selim, mahmud, abdülhamid]

currencies: {TRY ₺ TL: [Türk lirası, kuruş]}
timeUnits: {sa sa. h: {other: saat, per: "saatte {amount}"}}
units: {s sn sn.: {other: saniye, per: "saniyede {amount}"}, L: litre, KB: kilobayt}
characters: {"\t": sekme, "\n \r \r\n": satır sonu, "\_": bölünmez boşluk}
keyNames: {
  shift: üst karakter, control: kontrol, alt: alt, super: süper, menu: menü, enter: giriş, backspace: geri sil,
  tab: sekme, escape: çıkış, delete: sil, insert: ekle, home: baş, end: son, page-up: önceki sayfa,
  page-down: sonraki sayfa, up: yukarı ok, down: aşağı ok, left: sol ok, right: sağ ok, caps-lock: büyük harf kilidi,
  num-lock: sayı kilidi, scroll-lock: kaydırma kilidi, print: ekran görüntüsü, pause: duraklat,
  keypad: sayısal tuş takımı,
}
fractions: {1/2: yarım, 1/3: üçte bir, 2/3: üçte iki, 1/4: çeyrek, 3/4: dörtte üç, 1/8: sekizde bir}
abbreviations: {"m.ö.": milattan önce}
operators: {"−": eksi}
symbols: {
  "&": ve, "@": et işareti, "#": kare, "%": yüzde, "+": artı, "=": eşittir, "<": küçüktür, ">": büyüktür,
  "/": eğik çizgi, "*": yıldız, "_": alt çizgi, "•": madde imi,
  "°": derece, "×": çarpı, "©": telif hakkı,
}
punctuation: {
  ".": nokta, ",": virgül, ":": iki nokta, "-": tire, "–": orta tire, "?": soru işareti,
  "(": sol parantez, ")": sağ parantez, "\"": tırnak,
  "'": kesme işareti,
}
