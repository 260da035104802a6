# Mandarin. en.yaml explains each entry.
version: 1

words: {
  button: 按钮, backButton: 返回按钮, switchButton: 切换按钮, toggleButton: 切换按钮, menuButton: 菜单按钮, tab: 标签页,
  textField: 文本栏, secureTextField: 安全文本栏, searchField: 搜索栏, heading: 标题, headingLevel: "{number}级标题",
  link: 链接, adjustable: 可调, spinButton: 数值调节按钮, image: 图像, checkbox: 复选框, radio: 单选按钮,
  comboBox: 组合框, menuItem: 菜单项, option: 选项, treeItem: 树状项目, progress: 进度条, meter: 计量器,
  separator: 分隔符, rowHeader: 行标题, columnHeader: 列标题,
  selected: 已选择, notSelected: 未选择, dimmed: 变暗, enabled: 已启用, "on": 打开, "off": 关闭, mixed: 混合,
  checked: 已勾选, notChecked: 未勾选, pressed: 已按下, notPressed: 未按下, expanded: 已展开, collapsed: 已收起,
  required: 必填, invalid: 无效, readOnly: 只读, hasPopup: 有弹出内容, editing: 正在编辑, unlabelled: 未加标签,
  oneCharacter: 1个字符, characters: "{number}个字符", capital: 大写,
  hiddenText: 为保护隐私已隐藏,
  position: "第{number}项，共{total}项", row: "第{number}行", column: "第{number}列", spansRows: "跨{number}行",
  spansColumns: "跨{number}列", listStart: 列表开头, listEnd: 列表结尾, landmarkStart: 标志性内容, landmarkEnd: 结尾,
  dialog: 对话框, alert: 提醒, group: 组, list: 列表, table: 表格, grid: 网格, tabList: 标签页列表, tabPanel: 标签页面板,
  radioGroup: 单选按钮组, listBox: 列表框, menu: 菜单, menuBar: 菜单栏, toolbar: 工具栏, tree: 树状视图, article: 文章,
  figure: 插图, landmark: 标志性内容, banner: 横幅, navigation: 导航, main: 主要内容, complementary: 补充内容,
  sortedAscending: 升序排列, sortedDescending: 降序排列, current: 当前, currentPage: 当前页, currentStep: 当前步骤,
  currentLocation: 当前位置, currentDate: 当前日期, currentTime: 当前时间, alertDialog: 提醒对话框, frame: 框架,
  contentInfo: 页脚信息, search: 搜索区域, form: 表单, region: 区域,
  textArea: 多行文本栏, select: 弹出式按钮, editableComboBox: 组合框, datalist: 文本栏, summary: 摘要,
  colorPicker: 颜色选择器, datePicker: 日期选择器, timePicker: 时间选择器, dateTimePicker: 日期和时间选择器,
  samePageLink: 页内链接, menuPopup: 弹出菜单, listBoxPopup: 弹出列表框, treePopup: 弹出树状视图, gridPopup: 弹出网格,
  dialogPopup: 弹出对话框, autocomplete: 有自动完成, editable: 可编辑, multiLine: 多行, hasDetails: 有详细信息,
  blank: 空白, bullet: 圆点, contentsSelected: 已选择内容, containsText: 包含文本, minimum: "最小{what}",
  maximum: "最大{what}", description: 描述, error: 错误：输入无效, check: 勾选, uncheck: 取消勾选, press: 按下,
  removed: 已移除, status: 状态, log: 日志, note: 注释, tooltip: 工具提示, descriptionList: 描述列表, term: 术语,
  definition: 定义, caption: 说明, bannerEdge: 横幅, contentInfoEdge: 页脚信息, complementaryEdge: 补充内容,
  items: "{number}项", oneItem: 1项, level: "第{number}级", tableSize: "{rows}行，{columns}列",
  itemLevel: "第{number}级",
  rowOfTotal: "第{number}行，共{total}行", columnOfTotal: "第{number}列，共{total}列", start: "{what}开头",
  end: "{what}结尾", inside: "在{what}中", outOf: "离开{what}", outOfList: 离开列表,
  checkMenuItem: 复选菜单项, radioMenuItem: 单选菜单项, editor: 可编辑文本, listItem: 列表项, cell: 单元格, tableRow: 行, math: 公式,
  horizontal: 水平, vertical: 垂直, formField: 表单控件, editField: 编辑框, paragraph: 段落, textParagraph: 文本段落,
  unvisitedLink: 未访问的链接, visitedLink: 已访问的链接, annotation: 批注, embeddedObject: 嵌入对象, focused: 已聚焦, linked: 已链接,
  clickable: 可点击, multiSelect: 可多选, hasComment: 有评论, hasFootnote: 有脚注, percent: "百分之{number}", blockquote: 引用,
  code: 代码, document: 文档, application: 应用程序, treeGrid: 树状网格, deleted: 已删除, inserted: 已插入, highlighted: 突出显示,
  bareTableSize: "{columns}列{rows}行", withItems: "共{number}项", withTerms: "共{number}个术语", atLevel: "第{number}级",
  through: "到{what}", spansBoth: "跨{rows}行{columns}列", browseMode: 浏览模式, focusMode: 焦点模式, noNext: "后面没有{what}",
  noPrevious: "前面没有{what}", wrappingToTop: 回到顶部, wrappingToBottom: 回到底部, notInContainer: 不在容器中, noDetails: 没有更多详细信息,
  notInTable: 不在表格中, startOfRow: 行首, endOfRow: 行尾, topOfColumn: 列首, bottomOfColumn: 列尾, textSelected: "已选择{what}",
  textUnselected: "已取消选择{what}", selectionRemoved: 所选内容已删除, isAtCursor: 在旁白光标中, hasKeyboardFocus: 有键盘焦点,
  activateHint: 轻点两下来激活。, toggleHint: 轻点两下来切换设置。, adjustHint: 用一个手指上下轻扫来调整值。,
  editHint: 轻点两下来编辑。, changeHint: 轻点两下来更改。, longPressHint: 轻点两下并按住来长按。,
  misspelledHint: 使用转子查看拼写错误的字词, actionsHint: 有可用操作, contentHint: 有更多内容,
  comma: ，, fullStop: 。, sentenceGap: "",
}
talkback: {
  switchButton: 开关, textField: 编辑框, secureTextField: 密码, comboBox: 下拉列表, adjustable: 滑块,
  "on": 已开启, "off": 已关闭, selected: 已选中, checked: 已选中, notChecked: 未选中, dimmed: 已停用, list: 在列表中,
  activateHint: 点按两次即可激活, toggleHint: 点按两次即可切换, editHint: 点按两次即可修改文字,
  changeHint: 点按两次即可更改, longPressHint: 点按两次并按住即可长按, adjustHint: 向上或向下滑动即可调整,
}
aria: {switchButton: 开关, adjustable: 滑块, textField: 编辑框, dimmed: 已停用}

numberWords: true
separatesWords: false
sharesAsFractions: true
scoresLikeTimes: true
fullClock: true
mobilePrefixes: [13, 14, 15, 16, 17, 18, 19]
beforeNoun: {二: 两}
# 一 and 七 sound alike on a telephone.
codeDigits: {1: 幺}

terms: {
  minus: "负{amount}", plus: "加{amount}", plusOrMinus: "正负{amount}", decimal: "{whole}点{fraction}", pause: ，,
  range: 到, percent: "百分之{amount}", perMille: "千分之{amount}", counter: "{index}，共{count}",
  mixedFraction: "{whole}又{fraction}", per: "每{unit}{amount}", atLeast: "{amount}加", ratio: 比, times: 乘, by: 乘,
  dividedBy: 除以, versionPoint: 点, numberSign: "编号{digits}", phoneExtension: "转{digits}", endingIn: "尾号{digits}",
  repeated: "{count}个{name}", icon: 图标, flag: "{region}旗帜", space: 空格,
  dayMonth: "{month}{day}日", withYear: "{year}年{date}", monthYear: "{year}年{month}",
  clock: "{hours}{minute}分", clockEarly: "{hours}零{minute}分", clockWhole: "{hours}", clockHour: 点,
  clockSeconds: "{time}{seconds}", meridiem: "{meridiem}{time}", am: 上午, pm: 下午, durationParts: "{first}{last}",
  about: 约, yearBC: "公元前{year}年", yearAD: "公元{year}年",
  superscript: "上标{amount}", braille: "盲文{digits}点",
}

cues:
  code: [
    校验码, 动态码, 确认码, 取件码, 取货码, 提取码, 邀请码, 兑换码, 激活码, 优惠码, 安全码, 授权码, 密码, 密碼, 口令, 尾号, 尾號,
    末四位, 末四碼, 后四位, 卡号, 卡號, 账号, 帐号, 邮编, 邮政编码, 身份证, 证件号, 序列号, 代码, 编码, verification code,
  ]
  reference: [账户, 帐户, 订单, 訂單, 单号, 單號, 编号, 編號, 运单, 流水号, 工号, 学号, 票号, 航班, 车次, 车牌, 房间, 房号, id, qq]
  telephone: [电话, 手机, 手機, 座机, 传真, 热线, 拨打, 撥打, 致电, 呼叫, 请拨, 号码, 號碼, 联系方式]
  telephoneAfter: [打电话, 打个电话, 热线, 报警电话]
  quantity: [数量, 总数, 合计, 总计, 金额, 余额, 价格, 次数, 行数, 粉丝, 点赞, 播放量, 积分, 距今, 已有, 长达]
  secret: [校验码, 动态码, 确认码, 安全码, 授权码, 动态密码, 口令]
  pickup: [取件, 取货, 取貨, 取件码, 取货码, 取件碼, 取貨碼]
  account: [账户, 帐户, 账号, 卡, 快递, 包裹]
  entry: [凭, 憑, 输入, 輸入]
  filler: [是, 为, 為, 号, 號, 号码, 的]
  codeAfter: [是您的验证码, 是你的验证码, 为您的验证码]
  extensionMark: [转, 分机]
  street: [地址, 邮编, 郵編]
  duration: [剩余时间, 剩余支付时间, 时长, 時長, 用时, 耗时, 剩余, 倒计时, 进度, 片长, 总时间, 總時間, 已用时间, 运动时间, 成绩, 配速]
  elapsed: [发布, 更新]
  relativeAfter: [前, 后, 後]
  durationAfter: [后重新, 后重试, 后重发, 后可重, 后再试, 后失效, 后过期, 後重新, 後重試]
  naming: [金, 座位, 登机口, 房间, 房号]
  measured: [容量, 功率, 电压, 快充, 充电]
  time: [时间, 時間, 上午, 下午, 晚上, 凌晨, 中午, 今天, 今晚, 明天, 昨天]
  counter: [页, 页码, 第, 步骤, 进度, 字数, 已用, 评分]
  date: [日期, 生日, 年份, 出生]
  expiry: [有效期]
  version: [版本, 版本号, version, ios, android]
  era: [公元, 公元前, 纪元, 西元]
  ordinalMark: [第, 年级]
  yearMark: [年]
  dateMark: [月, 日, 号, 號, 点, 时]
  # Measure words, before which 2 is 两.
  counted: [
    个, 個, 位, 名, 人, 只, 条, 條, 件, 张, 張, 本, 次, 遍, 份, 台, 辆, 部, 家, 项, 項, 篇, 页, 頁, 首, 杯, 瓶, 双, 对, 套, 种, 款,
    笔, 封, 把, 支, 颗, 间, 场, 门, 节, 段, 句, 岁, 歲, 天, 周, 年, 小时, 小時, 分钟, 分鐘, 秒, 点, 點, 倍, 元, 块, 塊, 毛, 万, 萬,
    亿, 億, 千, 斤, 克, 吨, 米, 公里, 公斤, 升, 美元, 欧元,
  ]

monthFirstRegions: [all]
months: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]

currencies: {¥ ￥ 元 CNY RMB CN¥: [元], $: [美元], AUD AU$ A$: [澳元], CAD C$ CA$: [加元], ₹ INR: [卢比], ₽ RUB: [卢布]}
currencySigns: {S$: SGD}
regions:
  TW HK MO SG: {currencies: {$: [元]}}
  TW HK MO: {currencySigns: {¥: JPY}}
magnitudes: {k 千: 千, w 萬: 万, 億: 亿, 百万: 百万, 千万: 千万}
timeUnits: {s sec 秒: 秒, m min: 分, hr 小时: 小时, d 天: 天, 周: 周, 月: 月, 年: 年}
units: {
  s: 秒, min: 分钟, µm: 微米, ㎡: 平方米, ml: 毫升, L: 升, 公斤: 公斤, 斤: 斤, t: 吨, lbs: 磅, ℃: 摄氏度, ℉: 华氏度, kcal: 千卡,
  W: 瓦, kW kw: 千瓦, kWh kwh: 千瓦时, V: 伏, mAh: 毫安时, kHz: 千赫, MHz: 兆赫, GHz: 吉赫, dB: 分贝, KB: 千字节,
}
keys: {⌘ cmd command: Command, ⇧ shift: Shift, ⌥ opt option: Option, ⌃ ctrl control: Control, alt: Alt, del: Delete}
characters: {"\t": 制表符, "\n \r \r\n": 换行, "\_": 不换行空格}
keyNames: {
  shift: 上档, control: 控制, alt: Alt, super: 超级, menu: 菜单, enter: 回车, backspace: 退格, tab: 制表, escape: 退出, delete: 删除,
  insert: 插入, home: 行首, end: 行尾, page-up: 上一页, page-down: 下一页, up: 上箭头, down: 下箭头, left: 左箭头, right: 右箭头,
  caps-lock: 大写锁定, num-lock: 数字锁定, scroll-lock: 滚动锁定, print: 截屏, pause: 暂停, keypad: 小键盘,
}
operators: {"<= ≤": 小于等于, ">= ≥": 大于等于, "!= ≠": 不等于, "−": 减}
symbols: {
  "&": 和, "@": 艾特, "#": 井号, "%": 百分号, "+": 加, "=": 等于, "<": 小于, ">": 大于, "/": 斜杠, "\\": 反斜杠, "*": 星号,
  "_": 下划线, "|": 竖线, "~": 波浪号, "• ● ∙ ·": 圆点, "°": 度, "©": 版权, "×": 乘, "÷": 除以, "±": 正负, "≈": 约等于,
  "²": 平方, "³": 立方, "←": 左箭头, "→": 右箭头, "↑": 上箭头, "↓": 下箭头, "★": 星, "☆": 空心星, "✓": 对勾,
  "$": 美元符号, "¥ ￥": 元,
}
punctuation: {
  ".": 点, "。": 句号, ", ，": 逗号, "、": 顿号, ": ：": 冒号, "; ；": 分号, "! ！": 感叹号, "? ？": 问号, "-": 横杠, "…": 省略号,
  "\"": 引号, "( （": 左括号, ") ）": 右括号,
  "'": 单引号,
}

# The Mandarin voice is silent on emoji, so those that are not listed are named in English.
unicodeNames: true
emoji: {
  ❤ ♥: 红心, 💔: 心碎, 👍: 点赞, 👎: 点踩, 👌: 好的, 👏: 鼓掌, 👋: 挥手, 🙏: 双手合十, 💪: 加油, 😀 😃 😄: 笑脸, 😊 🙂: 微笑,
  😂: 笑哭, 😍: 花痴, 😭: 大哭, 😢: 流泪, 😡: 生气, 🤔: 思考, 🎉: 庆祝, 🎁: 礼物, 🎂: 生日蛋糕, 🧧: 红包, 🔥: 火, ⭐: 星星,
  🌹: 玫瑰, ✅ ✔: 对勾, ❌: 叉号, ⚠: 警告, 🔒: 锁, 🔔: 铃铛, 🔍: 放大镜, 🛒: 购物车, 💰: 钱袋, ☀: 太阳, 👨: 男人, 👩: 女人,
}

# The engine picks the wrong reading of a character in these words, so it is given one that sounds the same.
lexicon:
  - {word: 重命名, say: 虫命名}
  - {word: 重新, say: 虫新}
  - {word: 重试, say: 虫试}
  - {word: 重置, say: 虫置}
  - {word: 重复, say: 虫复}
  - {word: 重启, say: 虫启}
  - {word: 重做, say: 虫做}
  - {word: 银行, say: 银航}
  - {word: 行标题, say: 航标题}
  - {word: 调整, say: 条整}
  - {word: 调节, say: 条节}
  - {word: 可调, say: 可条}
  - {word: 还款, say: 环款}
  - {word: 还原, say: 环原}
  - {word: 音乐, say: 音月}
  - {word: 时长, say: 时常}
  - {word: 空格, say: 控格}
  - {word: 相册, say: 象册}
  - {word: 角色, say: 绝色}

audit:
  generic: [按钮, 图标, 图片, 图像, 链接, 标签, 控件, 未命名]
  vague: [了解更多, 点击这里, 点击此处, 点按此处, 点按这里, 轻点此处, 点此, 点这里, 更多详情, 查看更多, 详情]
  gestures: [点按此处, 点按这里, 点击此处, 点击这里, 轻点此处, 轻点这里, 点此, 点这里, 轻点两下, 点按两次, 连按两次, 双击, 点按以, 点击以, 轻点以, 点按即可, 点击即可, 轻点即可, 点击可, 长按]
  button: [按钮]
  link: [链接]
  image: [图片]
  tabBarItem: [标签页]
  checkbox: [复选框, 已勾选]
  switchButton: [开关]
  textEntry: [输入框, 文本框, 编辑框]
  selected: [已选中, 已选择]
  notEnabled: [已禁用, 已停用]
