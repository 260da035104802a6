import Documents
import TestSupport
import Testing

/// What docs/architecture.md says of the folders.
struct LayoutTests {
  private let floors = ["Basics", "Reading", "Inputs", "Sound", "Review", "Programs"]

  @Test func aModuleImportsOnlyFromItsOwnFloorAndEarlierOnes() throws {
    #expect(Set(try Files.names(in: projectPath("Sources"))) == Set(floors))
    for (level, floor) in floors.enumerated() {
      let later = try floors[(level + 1)...].flatMap { try Files.names(in: projectPath("Sources/\($0)")) }
      #expect(try imports(in: floor).intersection(later) == [], "\(floor)")
    }
  }

  @Test func theCoreKnowsNoJSONFileOrEngine() throws {
    let own = try Files.names(in: projectPath("Sources/Reading"))
    #expect(try imports(in: "Reading").subtracting(own).isSubset(of: ["Support", "Synchronization"]))
    let core = try sources(in: "Reading")
    let filesAndJSON = ["FileManager", "FileHandle", "contentsOf: URL", "contentsOfFile", "JSON"]
    #expect(filesAndJSON.filter { core.contains($0) } == [])
  }

  @Test(arguments: [("Sound", "ScreenReader"), ("Programs/Attach", "AudioOutput")])
  func soundReachesNoScreenReaderAndAttachNoAudio(folder: String, module: String) throws {
    let reached = try modules(reachedFrom: folder)
    #expect(reached.contains("Support") && !reached.contains(module))
  }

  /// `LibC` and `Essentials` choose what to import by the system, and the C libraries are a Mac's own or Homebrew's.
  @Test func theLibraryReachesNothingThatAMacLacks() throws {
    let ours = try folders().filter { !$0.hasPrefix("Basics/C") }
    let reached = try modules(reachedFrom: "Programs/UtterKit")
    #expect(
      reached.subtracting(ours.map(\.fileName))
        == ["CExpat", "CPCRE2", "CUTF8Proc", "CYAML", "Dispatch", "Synchronization"])
    for module in ["LibC", "Essentials"] {
      #expect(try sources(in: "Basics/\(module)").contains("#if canImport(Darwin)"))
    }
  }

  /// All of Foundation would bring 40 MB of Unicode's data, and slow every start.
  @Test func onlyAMacImportsAllOfFoundation() throws {
    let statements = try sources(in: "").matches(of: #/(.*)\n.*import (?:\w+ )?(Foundation\w*)/#).map {
      "\($0.1) \($0.2)"
    }
    #expect(statements == ["#if canImport(Darwin) Foundation", "#else FoundationEssentials"])
  }

  @Test func onlyOneModuleNamesTheCLibrary() throws {
    #expect(try sources(in: "").ranges(of: "import Glibc").count == 1)
  }

  @Test(arguments: ["Reading/Verbalizer/Recognizers", "Review/Audit/Rules"])
  func eachRecognizerAndEachAuditRuleHasItsTests(folder: String) throws {
    let tests = try projectFiles(in: "Tests/ModuleTests/\(folder)").map(\.fileName)
    let types = try sources(in: folder).matches(of: #/\nstruct (\w+): (?:Recognizer|\w+Rule) /#).map { "\($0.1)" }
    #expect(!types.isEmpty)
    #expect(types.filter { !tests.contains("\($0)Tests.swift") } == [])
  }

  private func folders() throws -> [String] {
    try floors.flatMap { floor in try Files.names(in: projectPath("Sources/\(floor)")).map { "\(floor)/\($0)" } }
  }

  private func modules(reachedFrom folder: String) throws -> Set<String> {
    let folders = try folders()
    var (reached, pending) = (Set<String>(), [folder])
    while let next = pending.popLast() {
      let new = try imports(in: next).subtracting(reached)
      reached.formUnion(new)
      pending += folders.filter { new.contains($0.fileName) }
    }
    return reached
  }

  /// The modules that are imported on every system. An import inside `#if` is indented, and so is left out.
  private func imports(in floor: String) throws -> Set<String> {
    let statement = #/^(?:@\w+ |\w+ )*import (?:\w+ )?(\w+)/#
    let lines = try sources(in: floor).split(separator: "\n").filter { $0.contains("import ") }
    return Set(lines.compactMap { $0.firstMatch(of: statement).map { String($0.1) } })
  }

  private func sources(in folder: String) throws -> String {
    try projectFiles(in: "Sources/\(folder)").map { String(decoding: try Files.read($0), as: UTF8.self) }
      .joined(separator: "\n")
  }
}
