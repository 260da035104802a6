# Korean. en.yaml explains each entry.
version: 1

words: {
  button: 버튼, backButton: 뒤로 버튼, switchButton: 스위치, toggleButton: 전환 버튼, menuButton: 메뉴 버튼, tab: 탭,
  textField: 텍스트 필드, datalist: 텍스트 필드, secureTextField: 보안 텍스트 필드, searchField: 검색 필드,
  heading: 제목, headingLevel: "제목 수준 {number}", link: 링크, adjustable: 조절 가능, spinButton: 숫자 조절기,
  image: 이미지, checkbox: 체크 상자, radio: 라디오 버튼, comboBox: 콤보 상자, menuItem: 메뉴 항목, option: 옵션,
  treeItem: 트리 항목, progress: 진행 막대, meter: 측정기, separator: 구분선, rowHeader: 행 머리글,
  columnHeader: 열 머리글, selected: 선택됨, notSelected: 선택 안 됨, dimmed: 사용할 수 없음, enabled: 사용 가능,
  "on": 켬, "off": 끔, mixed: 일부 체크됨, checked: 체크됨, notChecked: 체크 안 됨, pressed: 눌림,
  notPressed: 눌리지 않음, expanded: 펼쳐짐, collapsed: 접힘, required: 필수, invalid: 잘못됨, readOnly: 읽기 전용,
  hasPopup: 팝업 있음, editing: 편집 중, unlabelled: 레이블 없음, oneCharacter: 한 글자, characters: "{number}자",
  capital: 대문자, position: "총 {total} 중 {number}", row: "{number}행", column: "{number}열",
  hiddenText: 개인정보 보호를 위해 숨김,
  spansRows: "{number}개 행에 걸침", spansColumns: "{number}개 열에 걸침", listStart: 목록 시작, listEnd: 목록 끝,
  landmarkStart: 랜드마크, landmark: 랜드마크, landmarkEnd: 끝, dialog: 대화 상자, alert: 알림,
  alertDialog: 알림 대화 상자, frame: 프레임, group: 그룹, list: 목록, table: 표, grid: 그리드, tabList: 탭 목록,
  tabPanel: 탭 패널, radioGroup: 라디오 그룹, listBox: 목록 상자, menu: 메뉴, menuBar: 메뉴 막대, toolbar: 도구 막대,
  tree: 트리, article: 글, figure: 그림, banner: 배너, bannerEdge: 배너, navigation: 탐색, main: 주요 내용,
  complementary: 보조 내용, complementaryEdge: 보조 내용, contentInfo: 바닥글, contentInfoEdge: 바닥글, search: 검색,
  form: 양식, region: 영역, sortedAscending: 오름차순 정렬, sortedDescending: 내림차순 정렬, current: 현재,
  currentPage: 현재 페이지, currentStep: 현재 단계, currentLocation: 현재 위치, currentDate: 현재 날짜,
  currentTime: 현재 시간, textArea: 여러 줄 텍스트 필드, select: 팝업 버튼, editableComboBox: 콤보 상자, summary: 요약,
  colorPicker: 색상 선택기, datePicker: 날짜 선택기, timePicker: 시간 선택기, dateTimePicker: 날짜 및 시간 선택기,
  samePageLink: 페이지 내 링크, menuPopup: 메뉴 열림, listBoxPopup: 목록 열림, treePopup: 트리 열림,
  gridPopup: 그리드 열림, dialogPopup: 대화 상자 열림, autocomplete: 자동 완성 있음, editable: 편집 가능,
  multiLine: 여러 줄, hasDetails: 세부 정보 있음, blank: 비어 있음, bullet: 글머리 기호, contentsSelected: 내용 선택됨,
  containsText: 텍스트 있음, minimum: "최소 {what}", maximum: "최대 {what}", description: 설명,
  error: "오류: 잘못된 입력", check: 체크, uncheck: 체크 해제, press: 누르기, removed: 삭제됨, status: 상태, log: 로그,
  note: 참고, tooltip: 도움말, descriptionList: 설명 목록, term: 용어, definition: 정의, caption: 캡션,
  items: "항목 {number}개", oneItem: 항목 한 개, level: "수준 {number}", tableSize: "{rows}행, {columns}열",
  itemLevel: "수준 {number}",
  rowOfTotal: "총 {total}행 중 {number}행", columnOfTotal: "총 {total}열 중 {number}열", start: "{what} 시작",
  end: "{what} 끝", inside: "{what} 안", outOf: "{what} 밖", outOfList: 목록 밖,
  checkMenuItem: 체크 메뉴 항목, radioMenuItem: 라디오 메뉴 항목, editor: 편집 가능한 텍스트, listItem: 목록 항목, cell: 셀, tableRow: 행,
  math: 수식, horizontal: 가로, vertical: 세로, formField: 양식 필드, editField: 편집 필드, paragraph: 단락, textParagraph: 텍스트 단락,
  unvisitedLink: 방문하지 않은 링크, visitedLink: 방문한 링크, annotation: 주석, embeddedObject: 포함된 개체, focused: 초점 있음, linked: 연결됨,
  clickable: 클릭 가능, multiSelect: 다중 선택, hasComment: 댓글 있음, hasFootnote: 각주 있음, percent: "{number} 퍼센트",
  blockquote: 인용문, code: 코드, document: 문서, application: 애플리케이션, treeGrid: 트리 그리드, deleted: 삭제됨, inserted: 삽입됨,
  highlighted: 강조됨, bareTableSize: "{columns}열 {rows}행", withItems: "항목 수 {number}", withTerms: "용어 수 {number}",
  atLevel: "수준 {number}", through: "{what}까지", spansBoth: "{rows}행 {columns}열에 걸침", browseMode: 브라우즈 모드,
  focusMode: 포커스 모드, noNext: "다음 {what} 없음", noPrevious: "이전 {what} 없음", wrappingToTop: 처음으로 돌아감,
  wrappingToBottom: 끝으로 돌아감, notInContainer: 컨테이너 안이 아님, noDetails: 추가 세부 정보 없음, notInTable: 표 안이 아님,
  startOfRow: 행의 시작, endOfRow: 행의 끝, topOfColumn: 열의 맨 위, bottomOfColumn: 열의 맨 아래, textSelected: "{what} 선택됨",
  textUnselected: "{what} 선택 해제됨", selectionRemoved: 선택 영역 삭제됨, isAtCursor: VoiceOver 커서에 있음,
  hasKeyboardFocus: 키보드 초점 있음,
  activateHint: 활성화하려면 두 번 탭하세요., toggleHint: 설정을 바꾸려면 두 번 탭하세요.,
  adjustHint: 값을 조절하려면 한 손가락으로 위나 아래로 쓸어 넘기세요., editHint: 편집하려면 두 번 탭하세요.,
  changeHint: 변경하려면 두 번 탭하세요., longPressHint: 길게 누르려면 두 번 탭한 채로 유지하세요.,
  misspelledHint: 철자가 틀린 단어는 로터에 있습니다, actionsHint: 사용 가능한 동작 있음, contentHint: 추가 내용 있음,
}
talkback: {adjustable: 슬라이더, list: 목록 안}
talkback-web: {secureTextField: 비밀번호}
aria: {adjustable: 슬라이더}

numberWords: true
silentBetweenWords: [/]
monthFirstRegions: [all]
months: [일월, 이월, 삼월, 사월, 오월, 유월, 칠월, 팔월, 구월, 시월, 십일월, 십이월]
genders:
  native: [정거장, 개, 명, 시, 시간, 살, 마리, 권, 잔, 병, 곳, 가지, 번째, 글자]
  plain: [개월, 개국, 개년]

terms: {
  plus: "플러스 {amount}", plusOrMinus: "플러스 마이너스 {amount}", range: 에서, percent: "{amount} 퍼센트",
  counter: "{count} 중 {index}", atLeast: "{amount} 이상", ratio: 대, times: 곱하기, by: 곱하기, dividedBy: 나누기,
  versionPoint: 점, numberSign: "번호 {digits}", phoneExtension: "내선 {digits}", endingIn: "끝자리 {digits}",
  repeated: "{name} {count}", icon: 아이콘, flag: "{region} 국기", space: 공백, withYear: "{year}년 {date}",
  clock: "{hours} {minutes}", clockWhole: "{hours}", clockHour: 시, clockSeconds: "{time} {seconds}",
  meridiem: "{meridiem} {time}", am: 오전, pm: 오후, durationParts: "{first} {last}",
  superscript: "위 첨자 {amount}", braille: "점자 {digits}", mixedFraction: "{whole} 그리고 {fraction}",
}
codeDigits: {0: 공}

cues:
  code: [인증 번호, 승인번호, 우편번호, 카드번호, 계좌번호, 끝자리]
  reference: [주문번호, 예약번호, 송장번호, 운송장, 접수번호]
  telephone: [휴대폰, 연락처, 문의, 고객센터]
  quantity: [수량, 합계, 금액, 잔액, 가격]
  secret: [인증 번호, 비밀번호]
  account: [계좌, 카드]
  filler: [이, 가]
  extensionMark: [내선]
  street: [주소, 우편번호]
  duration: [재생 시간, 남은 시간, 길이, 총 시간, 경과 시간, 소요 시간, 기록, 페이스]
  time: [오전, 오후]
  counter: [페이지, 단계]
  naming: [좌석, 탑승구]
  date: [날짜, 생년월일]
  expiry: [유효기간]
  version: [버전]
  dateMark: [월, 일, 시, 분]
  counted: [원, 개, 명, 건, 회, 년, 분, 초, 점, 만, 억]

currencies: {KRW ₩ ￦: [원]}
units: {KB: 킬로바이트, ℃: 도, ml ㎖: 밀리리터, ㎍: 마이크로그램, ㎥: 세제곱미터, ㎡: 제곱미터, ㎞: 킬로미터, ㎏: 킬로그램}

# These two months drop a consonant.
lexicon:
  - {word: 육 월, say: 유월}
  - {word: 십 월, say: 시월}
characters: {"\t": 탭, "\n \r \r\n": 줄 바꿈, "\_": 줄 바꿈 없는 공백}
keyNames: {
  shift: 시프트, control: 컨트롤, alt: 알트, super: 슈퍼, menu: 메뉴, enter: 엔터, backspace: 백스페이스, tab: 탭, escape: 이스케이프,
  delete: 삭제, insert: 삽입, home: 홈, end: 엔드, page-up: 페이지 업, page-down: 페이지 다운, up: 위 화살표, down: 아래 화살표, left: 왼쪽 화살표,
  right: 오른쪽 화살표, caps-lock: 캡스 록, num-lock: 넘 록, scroll-lock: 스크롤 록, print: 화면 인쇄, pause: 일시 정지, keypad: 숫자 키패드,
}
fractions: {1/2: 이 분의 일, 1/3: 삼 분의 일, 2/3: 삼 분의 이, 1/4: 사 분의 일, 3/4: 사 분의 삼, 1/8: 팔 분의 일}
operators: {"−": 빼기}
symbols: {
  "&": 앤드, "@": 골뱅이, "#": 샵, "%": 퍼센트, "+": 플러스, "=": 등호, "<": 작음, ">": 큼, "/": 슬래시, "*": 별표,
  "_": 밑줄, "•": 글머리 기호,
  "°": 도, "×": 곱하기, "©": 저작권,
}
punctuation: {"'": 작은따옴표, ".": 점, ",": 쉼표, ":": 콜론, "-": 대시, "?": 물음표, "(": 여는 괄호, ")": 닫는 괄호, "\"": 큰따옴표}
