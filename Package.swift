// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "utter",
  products: [
    .executable(name: "utter", targets: ["utter"]),
    .library(name: "UtterKit", targets: ["UtterKit"]),
  ],
  targets: [
    // Text: these build without eSpeak NG and ALSA.
    .target(name: "Documents", dependencies: ["CYAML"]),
    .target(name: "UITree", dependencies: ["Documents"]),
    .target(name: "TreeFormats", dependencies: ["Documents", "UITree"]),
    .target(name: "Verbalizer", dependencies: ["Documents"]),
    .target(name: "Phrasing", dependencies: ["Documents", "UITree", "Verbalizer"]),
    .target(name: "Scheduler", dependencies: ["Documents"]),
    .target(
      name: "ScreenReader", dependencies: ["Documents", "Phrasing", "Scheduler", "TreeFormats", "UITree", "Verbalizer"]),
    .target(name: "Regression", dependencies: ["Documents", "Phrasing", "ScreenReader", "TreeFormats", "UITree"]),
    .target(
      name: "Audit",
      dependencies: [
        "Documents", "Phrasing", "Regression", "Scheduler", "ScreenReader", "TreeFormats", "UITree", "Verbalizer",
      ]),
    .target(
      name: "HTMLReport",
      dependencies: ["Audit", "Documents", "Phrasing", "Regression", "ScreenReader", "TreeFormats", "UITree"]),
    .target(
      name: "Settings",
      dependencies: [
        "Audit", "Documents", "Phrasing", "Regression", "Scheduler", "ScreenReader", "TreeFormats", "Verbalizer",
      ], plugins: ["EmbedFiles"]),
    .target(name: "UtterKit", dependencies: ["Documents", "Regression", "ScreenReader", "Settings", "TreeFormats"]),

    // Sound, sockets and the real clock.
    .target(name: "POSIX", dependencies: ["CShims"]),
    .target(name: "Speech", dependencies: ["CALSA", "CEspeak", "CShims", "POSIX"]),
    .target(
      name: "Narrator",
      dependencies: ["Documents", "POSIX", "Phrasing", "Scheduler", "ScreenReader", "Speech", "Verbalizer"]),
    .target(
      name: "Daemon",
      dependencies: ["CShims", "Documents", "Narrator", "POSIX", "Phrasing", "ScreenReader", "TreeFormats", "UITree"]),

    // The command line.
    .target(name: "Arguments", dependencies: ["Documents"]),
    .executableTarget(
      name: "utter",
      dependencies: [
        "Arguments", "Audit", "CEdit", "Daemon", "Documents", "HTMLReport", "Narrator", "POSIX", "Phrasing",
        "Regression", "Scheduler", "ScreenReader", "Settings", "Speech", "TreeFormats", "UITree",
      ]),

    .target(name: "TestSupport", dependencies: ["Documents"], path: "Tests/TestSupport"),
    .testTarget(
      name: "TextTests",
      dependencies: [
        "Audit", "Documents", "HTMLReport", "Phrasing", "Regression", "Scheduler", "ScreenReader", "Settings",
        "TestSupport",
        "TreeFormats", "UITree", "UtterKit", "Verbalizer",
      ]),
    .testTarget(name: "EndToEndTests", dependencies: ["Daemon", "Documents", "POSIX", "TestSupport", "utter"]),

    .target(name: "CShims"),
    .systemLibrary(name: "CALSA"),
    .systemLibrary(name: "CEdit"),
    .systemLibrary(name: "CEspeak"),
    .systemLibrary(name: "CYAML"),
    .plugin(name: "EmbedFiles", capability: .buildTool(), exclude: ["embed.sh"]),
  ]
)

// Fuzz/run links this with libFuzzer. It is no product of a release.
if Context.environment["UTTER_FUZZ"] != nil {
  package.targets.append(.target(name: "FuzzTargets", dependencies: ["Settings"], path: "Fuzz", exclude: ["run"]))
  package.products.append(.library(name: "FuzzTargets", type: .static, targets: ["FuzzTargets"]))
}
