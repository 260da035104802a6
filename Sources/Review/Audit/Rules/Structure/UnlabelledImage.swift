import Navigation
import Support
import UITree

struct UnlabelledImage: StopRule {
  let name = "unlabelled-image"
  let severity = Severity.warning
  let summary = "An image has no description."
  let help = "Describe it, or hide it if it is decoration."
  let guideline = Guideline.nonTextContent

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard stop.node.roles[.image], !stop.node.isControl,
      stop.node.label?.shown.allSatisfy({ $0.isPunctuation || $0.isWhitespace }) != false
    else { return nil }
    return "the listener is told of an image and nothing about it; describe it, or hide it if it is decoration"
  }
}
