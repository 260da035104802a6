// swift-tools-version: 6.0
import PackageDescription

/// The folders of Sources/, which docs/architecture.md explains. A module imports only from its own and earlier ones.
enum Floor: String {
  case basics, reading, inputs, sound, review, programs

  func path(of module: String) -> String {
    "Sources/\(rawValue.prefix(1).uppercased())\(rawValue.dropFirst())/\(module)"
  }

  func module(
    _ name: String, imports: [Target.Dependency], plugins: [Target.PluginUsage] = [], excluding: [String] = []
  ) -> Target {
    .target(name: name, dependencies: imports, path: path(of: name), exclude: excluding, plugins: plugins)
  }

  /// Only Homebrew's libraries need pkg-config. On Linux, its answer would hide the static ones that the Makefile names.
  func systemLibrary(_ name: String, onMac: (pkgConfig: String, formula: String)? = nil) -> Target {
    #if os(macOS)
      .systemLibrary(
        name: name, path: path(of: name), pkgConfig: onMac?.pkgConfig, providers: onMac.map { [.brew([$0.formula])] })
    #else
      .systemLibrary(name: name, path: path(of: name))
    #endif
  }
}

let package = Package(
  name: "utter",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "utter", targets: ["utter"]),
    .library(name: "UtterKit", targets: ["UtterKit"]),
    .library(name: "UtterTesting", targets: ["UtterTesting"]),
  ],
  targets: [
    Floor.basics.systemLibrary("CALSA"),
    Floor.basics.systemLibrary("CEdit"),
    Floor.basics.systemLibrary("CEspeak"),
    Floor.basics.systemLibrary("CExpat"),
    Floor.basics.systemLibrary("COggOpus"),
    Floor.basics.systemLibrary("CPCRE2", onMac: ("libpcre2-8", "pcre2")),
    Floor.basics.systemLibrary("CSDBus"),
    Floor.basics.systemLibrary("CSonic"),
    Floor.basics.systemLibrary("CSpeexDSP"),
    Floor.basics.systemLibrary("CUTF8Proc", onMac: ("libutf8proc", "utf8proc")),
    Floor.basics.systemLibrary("CYAML", onMac: ("yaml-0.1", "libyaml")),
    Floor.basics.module("COldGlibc", imports: []),
    Floor.basics.module("CShims", imports: []),
    Floor.basics.module("LibC", imports: []),
    Floor.basics.module("Essentials", imports: []),
    Floor.basics.module("Support", imports: ["CPCRE2", "CUTF8Proc", "LibC"]),
    Floor.basics.module("POSIX", imports: ["CShims", "LibC", "Support"]),
    Floor.basics.module("Documents", imports: ["CExpat", "CYAML", "Essentials", "LibC", "Support"]),

    Floor.reading.module("SpokenText", imports: ["Support"]),
    Floor.reading.module("Voicing", imports: ["Support"]),
    Floor.reading.module("UITree", imports: ["SpokenText", "Support"]),
    Floor.reading.module("Navigation", imports: ["SpokenText", "Support", "UITree"]),
    Floor.reading.module("Verbalizer", imports: ["SpokenText", "Support"]),
    Floor.reading.module("Phrasing", imports: ["Navigation", "SpokenText", "Support", "UITree", "Verbalizer"]),
    Floor.reading.module("Scheduler", imports: ["SpokenText", "Support"]),
    Floor.reading.module(
      "ScreenReader", imports: ["Navigation", "Phrasing", "Scheduler", "SpokenText", "Support", "UITree", "Voicing"]),

    Floor.inputs.module("Catalogues", imports: ["Documents", "SpokenText", "Support", "UITree", "Verbalizer"]),
    Floor.inputs.module(
      "TreeFormats",
      imports: ["Catalogues", "Documents", "LibC", "Navigation", "SpokenText", "Support", "UITree", "Verbalizer"],
      plugins: ["EmbedFiles"]),
    Floor.inputs.module(
      "Wire",
      imports: [
        "Documents", "Navigation", "Phrasing", "ScreenReader", "SpokenText", "Support", "TreeFormats", "UITree",
        "Voicing",
      ]),
    Floor.inputs.module("SSIP", imports: ["LibC", "Scheduler", "ScreenReader", "SpokenText", "Support", "Voicing"]),
    Floor.inputs.module(
      "Listening", imports: ["Navigation", "POSIX", "ScreenReader", "Support", "TreeFormats", "UITree"]),
    Floor.inputs.module(
      "ATSPI",
      imports: [
        "CSDBus", "LibC", "Listening", "Navigation", "POSIX", "Phrasing", "Scheduler", "ScreenReader", "SpokenText",
        "Support",
        "TreeFormats", "UITree",
      ]),
    Floor.inputs.module(
      "Chromium",
      imports: [
        "Documents", "LibC", "Listening", "Navigation", "POSIX", "Scheduler", "ScreenReader", "SpokenText", "Support",
        "TreeFormats",
        "UITree",
      ],
      plugins: ["EmbedFiles"], excluding: ["PageScripts"]),

    Floor.sound.module(
      "Synthesis", imports: ["CSpeexDSP", "POSIX", "SpokenText", "Support", "Verbalizer", "Voicing"]),
    Floor.sound.module(
      "ESpeak",
      imports: [
        "CEspeak", "CShims", "Essentials", "LibC", "POSIX", "SpokenText", "Support", "Synthesis", "Verbalizer",
        "Voicing",
      ]),
    Floor.sound.module(
      "Piper",
      imports: [
        "CShims", "CSonic", "Documents", "ESpeak", "LibC", "POSIX", "SpokenText", "Support", "Synthesis", "Verbalizer",
        "Voicing",
      ]),
    Floor.sound.module(
      "AudioOutput", imports: ["CALSA", "COggOpus", "LibC", "POSIX", "Support", "Synthesis", "Voicing"]),

    Floor.review.module("Replay", imports: ["Navigation", "Scheduler", "ScreenReader", "Support", "Wire"]),
    Floor.review.module(
      "Regression",
      imports: [
        "Catalogues", "Documents", "Navigation", "Phrasing", "Replay", "ScreenReader", "SpokenText", "Support",
        "TreeFormats",
        "UITree", "Voicing", "Wire",
      ]),
    Floor.review.module(
      "Audit",
      imports: [
        "Documents", "Navigation", "Phrasing", "Regression", "Replay", "Scheduler", "ScreenReader", "SpokenText",
        "Support", "TreeFormats", "UITree", "Wire",
      ]),
    Floor.review.module(
      "HTMLReport",
      imports: [
        "Audit", "Catalogues", "Documents", "Navigation", "Phrasing", "Regression", "Replay", "ScreenReader",
        "SpokenText", "Support",
        "TreeFormats", "UITree", "Verbalizer", "Voicing", "Wire",
      ], plugins: ["EmbedFiles"], excluding: ["Assets"]),

    Floor.programs.module(
      "Settings",
      imports: [
        "Audit", "Documents", "LibC", "Navigation", "Phrasing", "Regression", "Scheduler", "ScreenReader", "SpokenText",
        "Support", "TreeFormats", "UITree", "Verbalizer", "Voicing", "Wire",
      ], plugins: ["EmbedFiles"]),
    Floor.programs.module(
      "LiveReader",
      imports: [
        "AudioOutput", "Documents", "POSIX", "Phrasing", "Scheduler", "ScreenReader", "Support", "Synthesis",
        "UITree", "Verbalizer", "Voicing",
      ]),
    Floor.programs.module(
      "Daemon",
      imports: [
        "CShims", "Documents", "LibC", "LiveReader", "Navigation", "POSIX", "Phrasing", "SSIP", "ScreenReader",
        "Support", "TreeFormats", "UITree", "Wire",
      ]),
    Floor.programs.module(
      "Attach",
      imports: [
        "Audit", "Documents", "LibC", "Listening", "Navigation", "POSIX", "Phrasing", "Regression", "Replay",
        "ScreenReader",
        "Support", "TreeFormats", "UITree", "Voicing", "Wire",
      ]),
    Floor.programs.module("Arguments", imports: ["Documents", "Support"]),
    Floor.programs.module(
      "UtterKit",
      imports: [
        "Audit", "Documents", "Navigation", "Phrasing", "Regression", "Replay", "ScreenReader", "Settings",
        "SpokenText", "Support", "TreeFormats", "UITree", "Wire",
      ]),
    Floor.programs.module("UtterTesting", imports: ["Documents", "UtterKit"]),
    .executableTarget(
      name: "utter",
      dependencies: [
        "ATSPI", "Arguments", "Attach", "AudioOutput", "Audit", "CEdit", "COldGlibc", "Chromium", "Daemon", "Documents",
        "ESpeak",
        "HTMLReport", "LibC", "Listening", "LiveReader", "Navigation", "POSIX", "Phrasing", "Piper", "Regression",
        "Replay", "SSIP",
        "Scheduler", "ScreenReader", "Settings", "SpokenText", "Support", "Synthesis", "TreeFormats", "UITree",
        "Voicing", "Wire",
      ], path: Floor.programs.path(of: "utter"),
      // CShims/no_playback.c says why.
      linkerSettings: [
        .unsafeFlags(["-Xlinker", "-soname=libpcaudio.so.0", "-Xlinker", "--export-dynamic-symbol=*audio_*object*"])
      ]),
    .plugin(name: "EmbedFiles", capability: .buildTool(), dependencies: ["FileEmbedder"]),
    .executableTarget(
      name: "FileEmbedder", dependencies: ["COldGlibc", "Documents", "Support"], path: "Plugins/FileEmbedder"),

    .target(name: "TestSupport", dependencies: ["Documents"], path: "Tests/TestSupport"),
    .testTarget(
      name: "ModuleTests",
      dependencies: [
        "ATSPI", "AudioOutput", "Audit", "Catalogues", "Chromium", "Daemon", "Documents", "ESpeak", "HTMLReport",
        "LiveReader",
        "Navigation",
        "POSIX",
        "Phrasing", "Piper", "Regression", "Replay", "SSIP", "Scheduler", "ScreenReader", "Settings", "SpokenText",
        "Support", "Synthesis", "TestSupport", "TreeFormats", "UITree", "UtterKit", "UtterTesting", "Verbalizer",
        "Voicing", "Wire",
      ]),
    .testTarget(
      name: "EndToEndTests",
      dependencies: ["AudioOutput", "Daemon", "Documents", "POSIX", "Support", "TestSupport", "utter"]),
  ]
)

// Fuzz/run links this with libFuzzer. It is no product of a release.
if Context.environment["UTTER_FUZZ"] != nil {
  package.targets.append(
    .target(
      name: "FuzzTargets", dependencies: ["ATSPI", "Attach", "Chromium", "SSIP", "Settings"], path: "Fuzz",
      exclude: ["run"]))
  package.products.append(.library(name: "FuzzTargets", type: .static, targets: ["FuzzTargets"]))
}

// A module is compiled against the layout of every type beneath it, but SwiftPM rebuilds it only when one of its direct
// dependencies has changed. After a pull, that can leave a binary that crashes. So each depends on all that it reaches.
@MainActor func modules(reachedFrom target: Target) -> Set<String> {
  let names = target.dependencies.compactMap { if case .byNameItem(let name, _) = $0 { name } else { nil } }
  let direct = package.targets.filter { names.contains($0.name) }
  return direct.reduce(Set(names)) { $0.union(modules(reachedFrom: $1)) }
}
let reaches = package.targets.map(modules(reachedFrom:))
for (target, reach) in zip(package.targets, reaches) where !reach.isEmpty && target.type != .plugin {
  target.dependencies = reach.sorted().map { .byName(name: $0) }
}
