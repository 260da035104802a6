import Documents
import Phrasing
import SpokenText
import Support

/// An announcement's `liveRegion`.
extension LiveSource {
  /// Whatever it cannot use is passed over, since the announcement must still be said.
  init?(json: JSON, isPrivate: Bool) {
    let text = { (key: String) in
      RichText(nonBlank: json[key]?.string?.clipped(toBytes: Limits.textBytes))?.madePrivate(if: isPrivate)
    }
    self.init(name: text("name"), isLog: json["log"]?.bool == true, removed: text("removed"))
  }

  var json: JSON { ["name": .string(name?.shown), "log": .flag(isLog), "removed": .string(removed?.shown)] }
}
