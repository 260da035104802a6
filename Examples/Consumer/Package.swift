// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Consumer",
  dependencies: [.package(name: "utter", path: "../..")],
  targets: [.executableTarget(name: "Consumer", dependencies: [.product(name: "UtterKit", package: "utter")])]
)
