# Portuguese. en.yaml explains each entry.
version: 1

words: {
  button: botão, backButton: botão Voltar, switchButton: interruptor, toggleButton: botão de alternância,
  menuButton: botão de menu, tab: aba, textField: campo de texto, datalist: campo de texto,
  secureTextField: campo de texto seguro, searchField: campo de busca, heading: título,
  headingLevel: "título de nível {number}", link: link, adjustable: ajustável, spinButton: seletor numérico,
  image: imagem, checkbox: caixa de seleção, radio: botão de opção, comboBox: caixa de combinação,
  menuItem: item de menu, option: opção, treeItem: item de árvore, progress: barra de progresso, meter: medidor,
  separator: separador, rowHeader: cabeçalho de linha, columnHeader: cabeçalho de coluna, selected: selecionado,
  notSelected: não selecionado, dimmed: indisponível, enabled: disponível, "on": ativado, "off": desativado,
  mixed: misto, checked: marcado, notChecked: não marcado, pressed: pressionado, notPressed: não pressionado,
  expanded: expandido, collapsed: recolhido, required: obrigatório, invalid: inválido, readOnly: somente leitura,
  hasPopup: com menu, editing: editando, unlabelled: sem rótulo, oneCharacter: um caractere,
  characters: "{number} caracteres", capital: maiúscula, position: "{number} de {total}", row: "linha {number}",
  hiddenText: oculto por privacidade,
  column: "coluna {number}", spansRows: "abrange {number} linhas", spansColumns: "abrange {number} colunas",
  listStart: início da lista, listEnd: fim da lista, landmarkStart: marco, landmark: marco, landmarkEnd: fim,
  dialog: diálogo, alert: alerta, alertDialog: diálogo de alerta, frame: quadro, group: grupo, list: lista,
  table: tabela, grid: grade, tabList: lista de abas, tabPanel: painel de aba, radioGroup: grupo de opções,
  listBox: caixa de lista, menu: menu, menuBar: barra de menus, toolbar: barra de ferramentas, tree: árvore,
  article: artigo, figure: figura, banner: cabeçalho, bannerEdge: cabeçalho, navigation: navegação,
  main: conteúdo principal, complementary: conteúdo complementar, complementaryEdge: conteúdo complementar,
  contentInfo: rodapé, contentInfoEdge: rodapé, search: busca, form: formulário, region: região,
  sortedAscending: ordem crescente, sortedDescending: ordem decrescente, current: atual, currentPage: página atual,
  currentStep: etapa atual, currentLocation: local atual, currentDate: data atual, currentTime: hora atual,
  textArea: campo de texto de várias linhas, select: menu suspenso, editableComboBox: caixa de combinação,
  summary: resumo, colorPicker: seletor de cor, datePicker: seletor de data, timePicker: seletor de hora,
  dateTimePicker: seletor de data e hora, samePageLink: link na mesma página, menuPopup: abre um menu,
  listBoxPopup: abre uma lista, treePopup: abre uma árvore, gridPopup: abre uma grade, dialogPopup: abre um diálogo,
  autocomplete: com preenchimento automático, editable: editável, multiLine: de várias linhas, hasDetails: tem detalhes,
  blank: em branco, bullet: marcador, contentsSelected: conteúdo selecionado, containsText: contém texto,
  minimum: "mínimo {what}", maximum: "máximo {what}", description: descrição, error: "erro: entrada inválida",
  check: marcar, uncheck: desmarcar, press: pressionar, removed: removido, status: status, log: registro, note: nota,
  tooltip: dica, descriptionList: lista de descrições, term: termo, definition: definição, caption: legenda,
  items: "{number} itens", oneItem: um item, level: "nível {number}", tableSize: "{rows} linhas, {columns} colunas",
  itemLevel: "nível {number}",
  rowOfTotal: "linha {number} de {total}", columnOfTotal: "coluna {number} de {total}", start: "início de {what}",
  end: "fim de {what}", inside: "em {what}", outOf: "fora de {what}", outOfList: fora da lista,
  checkMenuItem: item de menu marcável, radioMenuItem: item de menu de opção, editor: texto editável,
  listItem: item de lista, cell: célula, tableRow: linha, math: fórmula, horizontal: horizontal, vertical: vertical,
  formField: campo de formulário, editField: campo de edição, paragraph: parágrafo, textParagraph: parágrafo de texto,
  unvisitedLink: link não visitado, visitedLink: link visitado, annotation: anotação,
  embeddedObject: objeto incorporado, focused: em foco, linked: com link, clickable: clicável,
  multiSelect: seleção múltipla, hasComment: tem comentário, hasFootnote: tem nota de rodapé,
  percent: "{number} por cento", blockquote: citação, code: código, document: documento, application: aplicativo,
  treeGrid: grade em árvore, deleted: excluído, inserted: inserido, highlighted: realçado,
  bareTableSize: "{columns} colunas e {rows} linhas", withItems: "com {number} itens",
  withTerms: "com {number} termos", atLevel: "de nível {number}", through: "até {what}",
  spansBoth: "ocupa {rows} linhas e {columns} colunas", browseMode: modo de navegação, focusMode: modo de foco,
  noNext: "não há {what} seguinte", noPrevious: "não há {what} anterior", wrappingToTop: voltando ao início,
  wrappingToBottom: voltando ao fim, notInContainer: não está em um contêiner, noDetails: não há mais detalhes,
  notInTable: não está em uma tabela, startOfRow: início da linha, endOfRow: fim da linha, topOfColumn: topo da coluna,
  bottomOfColumn: fim da coluna, textSelected: "{what} selecionado", textUnselected: "{what} não selecionado",
  selectionRemoved: seleção removida, isAtCursor: está no cursor do VoiceOver, hasKeyboardFocus: tem o foco do teclado,
  activateHint: Toque duas vezes para ativar., toggleHint: Toque duas vezes para alternar.,
  adjustHint: Deslize um dedo para cima ou para baixo para ajustar o valor., editHint: Toque duas vezes para editar.,
  changeHint: Toque duas vezes para alterar., longPressHint: Toque duas vezes e segure para um toque longo.,
  misspelledHint: Use o rotor para ver as palavras com erro, actionsHint: Ações disponíveis,
  contentHint: Mais conteúdo disponível,
}
talkback: {adjustable: controle deslizante, list: na lista}
talkback-web: {secureTextField: senha}
aria: {adjustable: controle deslizante}

numberWords: true
decimalPairs: true
silentBetweenWords: [/]
ordinalSuffixes: {º .º: ordinal, ª .ª: feminineOrdinal}
hourMark: h
days: {1: primeiro}
genders:
  plain: [mas, nas, das, pelas, apenas]
  masculine: [mapa, mapas, idioma, idiomas, tema, temas, problema, problemas, programa, programas]
  feminine: [
    -as, -ção, -ções, -gem, -gens, -dade, -dades, pessoa, página, foto, fotos, tarefa, chamada, resposta, pergunta,
    estrela, curtida, pasta, conta, oferta, parcela, linha, noite, noites, vez, vezes, nova, libra, rupia, coroa, lira,
    xícara, chávena, colher, cebola,
  ]

terms: {
  plus: "mais {amount}", plusOrMinus: "mais ou menos {amount}", range: a, counter: "{index} de {count}",
  amountAndMinor: "{amount} e {minor}", largeAmount: "{amount} de {unit}", atLeast: "mais de {amount}", ratio: a,
  times: vezes, by: por, dividedBy: dividido por, versionPoint: ponto, numberSign: "número {digits}",
  phoneExtension: "ramal {digits}", endingIn: "final {digits}", icon: ícone,
  flag: "bandeira: {region}", space: espaço, clock: "{hours} e {minutes}", clockWhole: "{hours}",
  clockSeconds: "{time} e {seconds}", durationParts: "{first} e {last}",
  superscript: "sobrescrito {amount}", braille: "pontos {digits}", mixedFraction: "{whole} e {fraction}",
}

cues:
  code: [cep, cpf, cnpj, token, número do cartão, número da conta, final]
  reference: [pedido, protocolo, referência, reserva, fatura, rastreio, voo]
  telephone: [celular, telemóvel, ligue, whatsapp]
  quantity: [linhas de, quantidade, total, valor, saldo, preço, tentativas]
  secret: [token]
  otherSense: [código fonte, código qr, código de barras, código de erro]
  account: [conta, cartão]
  entry: [informe, insira, utilize]
  filler: [número, para]
  extensionMark: [ramal]
  street: [rua, avenida, av, praça, travessa, alameda, endereço, morada, cep]
  duration: [duração, restante, tempo total, tempo decorrido, melhor tempo, ritmo]
  countdown: [em]
  score: [venceu, vence, ganhou, perdeu, empate, empatou, vitória, derrota, goleou, placar, gol, gols]
  time: [hora, às]
  counter: [página, passo, etapa, caracteres, parcela]
  idiomWithMinus: [ao, pelo]
  naming: [assento, poltrona, fila, portão, sala, quarto, apartamento, linha, tamanho]
  date: [data, nascimento]
  expiry: [validade, vencimento]
  version: [versão]
  dateLink: [de]
  clockMark: [h, horas]
  plural: [-s]

abbreviations: {sr.: senhor, sra.: senhora, av.: avenida, n.º: número}
currencies: {BRL R$: [real/reais]}
minorUnits: {BRL USD: centavo/centavos, EUR: cêntimo/cêntimos}
units: {L: litro/litros, ºC: grau Celsius/graus Celsius, KB: kilobyte/kilobytes}
characters: {"\t": tabulação, "\n \r \r\n": quebra de linha, "\_": espaço rígido}
keyNames: {
  shift: shift, control: control, alt: alt, super: super, menu: menu, enter: enter, backspace: retrocesso,
  tab: tabulação, escape: escape, delete: excluir, insert: inserir, home: início, end: fim, page-up: página acima,
  page-down: página abaixo, up: seta para cima, down: seta para baixo, left: seta para a esquerda,
  right: seta para a direita, caps-lock: fixa maiúsculas, num-lock: trava numérica, scroll-lock: trava de rolagem,
  print: capturar tela, pause: pausa, keypad: teclado numérico,
}
fractions: {1/2: meio/meia, 1/3: um terço, 2/3: dois terços, 1/4: um quarto, 3/4: três quartos, 1/8: um oitavo}
eras: {"a.\_c. a.c.": antes de Cristo, "d.\_c. d.c.": depois de Cristo}
operators: {"−": menos}
symbols: {
  "&": e, "@": arroba, "#": cerquilha, "%": por cento, "+": mais, "=": igual a, "<": menor que, ">": maior que,
  "/": barra, "*": asterisco/asteriscos, "_": sublinhado, "•": marcador/marcadores,
  "°": graus, "×": vezes, "©": copyright,
}
punctuation: {
  ".": ponto/pontos, ",": vírgula, ":": dois-pontos, "-": traço/traços, "?": interrogação,
  "(": abre parênteses, ")": fecha parênteses, "\"": aspas,
  "'": apóstrofo,
}

# The engine takes these capitals for Roman numerals, even after a number or before a name.
lexicon:
  - {word: C, say: cê}
  - {word: D, say: dê}
  - {word: L, say: éle}
  # It would say these as it says bits.
  - {word: kilobyte, say: quilobaite}
  - {word: kilobytes, say: quilobaites}
  - {word: megabyte, say: megabaite}
  - {word: megabytes, say: megabaites}
  - {word: gigabyte, say: gigabaite}
  - {word: gigabytes, say: gigabaites}
  - {word: terabyte, say: terabaite}
  - {word: terabytes, say: terabaites}
  # It spells these, unless most of the clause is in capitals.
  - {word: CEP, say: "cep"}
  - {word: NIF, say: "nif"}
  - {word: IVA, say: "iva"}
  - {word: OFF, say: "off"}
  - {word: PIX, say: "pix"}
