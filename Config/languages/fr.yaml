# French. en.yaml explains each entry.
version: 1

words: {
  button: bouton, backButton: bouton Retour, switchButton: interrupteur, toggleButton: bouton bascule,
  menuButton: bouton de menu, tab: onglet, textField: champ de texte, secureTextField: champ de texte sécurisé,
  searchField: champ de recherche, heading: en-tête, headingLevel: "en-tête de niveau {number}", link: lien,
  adjustable: ajustable, spinButton: compteur, image: image, checkbox: case à cocher, radio: bouton radio,
  comboBox: liste déroulante, menuItem: élément de menu, option: option, treeItem: élément d'arborescence,
  progress: barre de progression, meter: jauge, separator: séparateur, rowHeader: en-tête de rang,
  columnHeader: en-tête de colonne,
  selected: sélectionné, notSelected: non sélectionné, dimmed: estompé, enabled: disponible, "on": activé,
  "off": désactivé, mixed: mixte, checked: coché, notChecked: non coché, pressed: enfoncé, notPressed: non enfoncé,
  expanded: étendu, collapsed: condensé, required: obligatoire, invalid: non valide, readOnly: lecture seule,
  hasPopup: avec menu, editing: modification en cours, unlabelled: sans libellé, oneCharacter: un caractère,
  characters: "{number} caractères", capital: majuscule,
  hiddenText: masqué par confidentialité,
  position: "{number} sur {total}", row: "rang {number}", column: "colonne {number}",
  spansRows: "sur {number} rangs", spansColumns: "sur {number} colonnes", listStart: début de la liste,
  listEnd: fin de la liste, landmarkStart: repère, landmarkEnd: fin, dialog: dialogue, alert: alerte, group: groupe,
  list: liste, table: tableau, grid: grille, tabList: liste d'onglets, tabPanel: panneau d'onglet,
  radioGroup: groupe de boutons radio, listBox: zone de liste, menu: menu, menuBar: barre de menus,
  toolbar: barre d'outils, tree: arborescence, article: article, figure: figure, landmark: repère, banner: bannière,
  sortedAscending: tri croissant, sortedDescending: tri décroissant, current: actuel, currentPage: page actuelle,
  currentStep: étape actuelle, currentLocation: emplacement actuel, currentDate: date actuelle,
  currentTime: heure actuelle, alertDialog: dialogue d'alerte, frame: cadre,
  navigation: navigation, main: contenu principal, complementary: contenu complémentaire, contentInfo: pied de page,
  search: recherche, form: formulaire, region: région,
  textArea: champ de texte multiligne, select: menu local, editableComboBox: liste modifiable, datalist: champ de texte,
  summary: résumé, colorPicker: sélecteur de couleur, datePicker: sélecteur de date, timePicker: sélecteur d'heure,
  dateTimePicker: sélecteur de date et d'heure, samePageLink: lien dans la page, menuPopup: ouvre un menu,
  listBoxPopup: ouvre une liste, treePopup: ouvre une arborescence, gridPopup: ouvre une grille,
  dialogPopup: ouvre un dialogue, autocomplete: avec saisie automatique, editable: modifiable, multiLine: multiligne,
  hasDetails: avec détails, blank: vide, bullet: puce, contentsSelected: contenu sélectionné,
  containsText: contient du texte, minimum: "minimum {what}", maximum: "maximum {what}", description: description,
  error: "erreur: saisie non valide", check: cocher, uncheck: décocher, press: appuyer, removed: supprimé, status: état,
  log: journal, note: note, tooltip: infobulle, descriptionList: liste de descriptions, term: terme,
  definition: définition, caption: légende, bannerEdge: bannière, contentInfoEdge: pied de page,
  complementaryEdge: contenu complémentaire, items: "{number} éléments", oneItem: un élément, level: "niveau {number}",
  itemLevel: "niveau {number}",
  tableSize: "{rows} lignes, {columns} colonnes", rowOfTotal: "ligne {number} sur {total}",
  columnOfTotal: "colonne {number} sur {total}", start: "début, {what}", end: "fin, {what}", inside: "dans {what}",
  outOf: "sortie, {what}", outOfList: hors de la liste,
  checkMenuItem: élément de menu à cocher, radioMenuItem: élément de menu radio, editor: texte modifiable,
  listItem: élément de liste, cell: cellule, tableRow: ligne, math: formule, horizontal: horizontal,
  vertical: vertical, formField: champ de formulaire, editField: champ de saisie, paragraph: paragraphe,
  textParagraph: paragraphe de texte, unvisitedLink: lien non visité, visitedLink: lien visité, annotation: annotation,
  embeddedObject: objet intégré, focused: a le focus, linked: lié, clickable: cliquable,
  multiSelect: sélection multiple, hasComment: a un commentaire, hasFootnote: a une note de bas de page,
  percent: "{number} pour cent", blockquote: citation, code: code, document: document, application: application,
  treeGrid: grille arborescente, deleted: supprimé, inserted: inséré, highlighted: surligné,
  bareTableSize: "{columns} colonnes et {rows} lignes", withItems: "de {number} éléments",
  withTerms: "de {number} termes", atLevel: "de niveau {number}", through: "jusqu’à {what}",
  spansBoth: "couvre {rows} lignes et {columns} colonnes", browseMode: mode navigation, focusMode: mode formulaire,
  noNext: "pas d’autre {what} après", noPrevious: "pas d’autre {what} avant", wrappingToTop: retour au début,
  wrappingToBottom: retour à la fin, notInContainer: pas dans un conteneur, noDetails: pas d’autres détails,
  notInTable: pas dans un tableau, startOfRow: début de la ligne, endOfRow: fin de la ligne,
  topOfColumn: haut de la colonne, bottomOfColumn: bas de la colonne, textSelected: "{what} sélectionné",
  textUnselected: "{what} désélectionné", selectionRemoved: sélection supprimée,
  isAtCursor: est sous le curseur VoiceOver, hasKeyboardFocus: a le focus du clavier,
  activateHint: Touchez deux fois pour activer., toggleHint: Touchez deux fois pour changer le réglage.,
  adjustHint: Balayez vers le haut ou le bas avec un doigt pour ajuster la valeur.,
  editHint: Touchez deux fois pour modifier., changeHint: Touchez deux fois pour changer.,
  longPressHint: Touchez deux fois et maintenez pour un appui long.,
  misspelledHint: Utilisez le rotor pour les mots mal orthographiés, actionsHint: Actions disponibles,
  contentHint: Plus de contenu disponible,
}
talkback: {adjustable: curseur, dimmed: indisponible, list: dans la liste}
talkback-web: {secureTextField: mot de passe}
aria: {adjustable: curseur, dimmed: indisponible}

numberWords: true
decimalPairs: true
contractions: {de euro: d'euro, de heure: d'heure}
ordinalSuffixes: {er e ème eme ᵉʳ ᵉ: ordinal, re ère ʳᵉ de nde: feminineOrdinal}
silentBetweenWords: [/]
genders:
  feminine: [
    -tion, -tions, -sion, -sions, -ette, -ettes, -ence, -ences, -ance, -ances, photo, photos, vidéo, vidéos, image,
    images, page, pages, personne, personnes, vue, vues, réponse, réponses, tâche, tâches, note, notes, nuit, nuits,
    place, places, pièce, pièces, chambre, chambres, commande, commandes, erreur, erreurs, alerte, alertes, étoile,
    étoiles, ligne, lignes, carte, cartes, offre, offres, étape, étapes, chanson, chansons, tentative, tentatives, mise,
    mises, fois, amie, amies, nouvelle, nouvelles, sterling, couronne, roupie, hryvnia, tasse, cuillère,
  ]

terms: {
  plus: "plus {amount}", plusOrMinus: "plus ou moins {amount}", range: à, percent: "{amount} pour cent",
  perMille: "{amount} pour mille", counter: "{index} sur {count}", amountAndMinor: "{amount} et {minor}",
  largeAmount: "{amount} de {unit}", atLeast: "plus de {amount}", ratio: à, times: fois, by: par,
  dividedBy: divisé par, versionPoint: point, numberSign: "numéro {digits}", phoneExtension: "poste {digits}",
  endingIn: "se terminant par {digits}", icon: icône, flag: "drapeau {region}",
  space: espace, clock: "{hours} {minute}", clockWhole: "{hours}", clockSeconds: "{time} et {seconds}",
  durationParts: "{first} et {last}",
  superscript: "exposant {amount}", braille: "points {digits}", mixedFraction: "{whole} et {fraction}",
}

cues:
  score: [victoire, défaite, bat, battu, gagné]
  code: [code postal, code secret, code promo, mot de passe, numéro de carte, numéro de compte, se terminant par]
  reference: [commande, référence, réservation, facture, suivi, vol, dossier, réf]
  telephone: [téléphone, tél, portable, mobile, appelez]
  quantity: [lignes de, nombre de, total, montant, solde, prix, tentatives]
  secret: [mot de passe]
  pickup: [code de retrait]
  otherSense: [code source, lignes de code, code qr, code d'erreur, code de la route]
  account: [compte, carte]
  listing: [pages, salles, chambres]
  entry: [saisissez, saisissez le, entrez, entrez le, utilisez, utilisez le, tapez]
  copula: [est]
  filler: [est, le, au, pour, numéro, n°, d'accès, d'activation, d'authentification, reçu, tél, réf]
  codeAfter: [est votre code, est ton code]
  extensionMark: [poste]
  street: [rue, avenue, boulevard, bd, chemin, impasse, allée, quai, adresse, cedex]
  duration: [durée, restant, écoulé, temps total, temps écoulé, meilleur temps, chrono, allure]
  time: [heure, à]
  counter: [page, étape, caractères]
  date: [date, année, naissance]
  expiry: [expire, expiration, expire fin]
  version: [version]
  numeral: [partie, chapitre, tome, acte]
  countdown: [dans]
  century: [siècle, siècles, arrondissement, république]
  idiomWithMinus: [au, du]
  naming: [or, voiture, formule, siège, place, rang, porte, voie, salle, chambre, appartement, ligne, taille]
  measured: [de, bouteille, réservoir, capacité, batterie, chargeur, puissance, tension]
  adjective: [autre, autres, seule]
  plural: [-s]
  minuteOfMatch: [au, à la]

monthSpellings: {fév fév.: 2}
days: {1: premier}
hourMark: h
phonePairs: true
namesAsNumbers: true

currencies: {
  $: [dollar/dollars, cent/cents], USD US$ $US: [dollar américain/dollars américains, cent/cents],
  £ £GB GBP: [livre/livres/f, penny/pence], ¥ JP¥ JPY: [yen/yens], TRY ₺: [livre turque/livres turques/f],
}
currencySigns: {"$\_CA": CAD, "$\_US": USD}
minorUnits: {EUR CHF: centime/centimes, CAD: cent/cents}
magnitudes: {k mille: mille, mds: milliard/milliards}
timeUnits: {sec: seconde/secondes, mn: minute/minutes}
units: {L: litre/litres, ℃: degré Celsius/degrés Celsius, Ko: kilooctet/kilooctets}
abbreviations: {n°: numéro, tél.: téléphone}
keys: {⌘ cmd: commande, ⇧ maj shift: majuscule, ⌥: option, ⌃ ctrl: contrôle, alt: alt, suppr: supprimer}
characters: {"\t": tabulation, "\n \r \r\n": saut de ligne, "\_": espace insécable}
keyNames: {
  shift: majuscule, control: contrôle, alt: alt, super: super, menu: menu, enter: entrée, backspace: retour arrière,
  tab: tabulation, escape: échap, delete: supprimer, insert: insertion, home: début, end: fin, page-up: page précédente,
  page-down: page suivante, up: flèche haut, down: flèche bas, left: flèche gauche, right: flèche droite,
  caps-lock: verrouillage majuscules, num-lock: verrouillage numérique, scroll-lock: arrêt défilement,
  print: impression écran, pause: pause, keypad: pavé numérique,
}
fractions: {1/2: un demi/une demi, 1/3: un tiers, 2/3: deux tiers, 1/4: un quart, 3/4: trois quarts, 1/8: un huitième}
eras: {"av.\_j.-c. av.j.-c.": avant Jésus-Christ, "apr.\_j.-c. ap.\_j.-c.": après Jésus-Christ}
operators: {"−": moins}
symbols: {
  "&": et, "@": arobase, "#": dièse, "%": pour cent, "+": plus, "=": égale, "<": inférieur à, ">": supérieur à,
  "/": barre oblique, "*": étoile/étoiles, "_": tiret bas, "•": puce/puces, "€": euro,
  "°": degré, "×": fois, "©": copyright,
}
punctuation: {
  ".": point/points, ",": virgule, ":": deux-points, "-": tiret/tirets, "?": point d'interrogation,
  "(": parenthèse ouvrante, ")": parenthèse fermante, "\"": guillemet,
  "'": apostrophe,
}
letters: {y: i grec, plus: plusse}
