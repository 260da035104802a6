import ATSPI
import Arguments
import Chromium
import Documents
import Listening
import Regression
import Support
import TreeFormats

/// Reads the files, pages and windows that a command's operands, `--browser` or `--app` name. `close` ends any browser
/// that was started for them.
struct InputReader: Sendable {
  /// Never empty. A page's address is given without its credentials.
  let operands: [String]
  /// Whether the one input is what a running browser or app shows. It is then called after its flag, since a port or
  /// a process id would differ from run to run.
  let isRunning: Bool
  private let pages: [String: PageSource]
  private let app: AppName?
  /// Each address as it was given, with its credentials, by its name.
  private var writtenAddresses: [String: String] = [:]
  private let format: Format?
  private let awaitedText: String?
  private let index: Int?
  private let loader: PageLoader

  init(_ arguments: Arguments, for usage: Usage, takesScreenshots: Bool = false) throws {
    let format: Format? = try arguments.read(.format) { try $0.asKeyword($1) }
    self.format = format
    index = try arguments.read(.index) { try $0.asInteger($1, in: 1...Limits.captures) }
    loader = PageLoader(environment: environment, takesScreenshots: takesScreenshots)
    awaitedText = arguments[.waitFor]
    app = arguments[.app].map(AppName.init)
    isRunning = arguments.operands.isEmpty
    guard [!isRunning, arguments.has(.browser), app != nil].count(where: \.self) == 1 else {
      let wanted = usage.operands.filter { !"[]".contains($0) }
      throw Diagnostic(
        "\(usage.name) needs either \(wanted) or --browser or --app", remedy: "see utter \(usage.name) --help")
    }
    if let browser = arguments[.browser] {
      (operands, pages) = ([Flag.browser.name], [Flag.browser.name: .shown(in: try BrowserAddress(browser))])
    } else if app != nil {
      (operands, pages) = ([Flag.app.name], [:])
    } else {
      if let mistyped = arguments.operands.first(where: \.isMistypedAddress) {
        throw Diagnostic(
          "there is no such file", remedy: "for a page, start the address with http://",
          file: mistyped.withoutCredentials)
      }
      let sources = arguments.operands.map { format == nil || $0.isAddress ? PageSource(operand: $0) : nil }
      operands = zip(sources, arguments.operands).map { $0?.name ?? $1 }
      pages = Dictionary(sources.compactMap(\.self).map { ($0.name, $0) }) { first, _ in first }
    }
    for (name, operand) in zip(operands, arguments.operands) where operand.isAddress {
      if let earlier = writtenAddresses.updateValue(operand, forKey: name), earlier != operand {
        throw Diagnostic(
          "two addresses differ only in their credentials", remedy: "give each a run and a snapshot of its own",
          file: name)
      }
    }
  }

  /// Each input with its snapshot, and the snapshots whose input is gone.
  func checks(_ arguments: Arguments) throws -> [Check] {
    let search = InputSearch(snapshotFolder: arguments[.snapshots], besides: arguments.outputPaths)
    return try Check.all(in: operands, by: search, written: writtenAddresses)
  }

  func close() { loader.close() }

  /// Whether an operand is on the disk, where it can be watched and can have a snapshot beside it.
  func isFile(_ operand: String) -> Bool { !isRunning && operand != "-" && !operand.isAddress }

  func isPage(_ operand: String) -> Bool { pages[operand] != nil }

  /// How to listen to an operand, if it is a page or an app. One that is to be narrowed or waited for is read once instead.
  func livePlan(for operand: String, options: DumpOptions, isEager: Bool) -> Attachment.Plan? {
    guard options.within == nil, awaitedText == nil else { return nil }
    if let app { return Attachment.Plan(to: app, environment: environment, isEager: isEager) }
    return switch pages[operand] {
    case .shown(let address): Attachment.Plan(to: .running(address), isEager: isEager)
    case let page?: Attachment.Plan(to: .own(environment: environment), opening: page, isEager: isEager)
    case nil: nil
    }
  }

  /// All that an operand, or a file that was found beneath one, holds.
  func inputs(_ name: String, options: DumpOptions) throws -> [Input] {
    let options = withFlags(options)
    if let app { return [.screen(try Dump(of: app, environment: environment, options: options))] }
    guard let page = pages[name] ?? (format == nil ? PageSource(operand: name) : nil) else {
      return try Input.all(inFile: name, options: options)
    }
    return [.screen(try loader.load(page, options: options))]
  }

  /// Reads the first operand as a screen, and passes on its warnings.
  func screen(options: DumpOptions) throws -> Dump {
    defer { close() }
    let (operand, options) = (operands[0], withFlags(options))
    let dump =
      try app.map { try Dump(of: $0, environment: environment, options: options) }
      ?? pages[operand].map { try loader.load($0, options: options) } ?? Dump(file: operand, options: options)
    Console.warn(of: dump.warnings, in: operand)
    return dump
  }

  private func withFlags(_ options: DumpOptions) -> DumpOptions {
    var options = options
    (options.format, options.index) = (format, index)
    if let awaitedText { options.readiness = .whenItSays(awaitedText) }
    return options
  }
}

extension String {
  fileprivate var isMistypedAddress: Bool {
    !isAddress && utf8.contains(UInt8(ascii: ":")) && !Files.exists(self)
      && prefixMatch(of: /\w+:\/\/|[\w.-]+:\d+(\/|$)/) != nil
  }
}
