import Listening
import Navigation
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree

/// What has happened since the page was last looked at. Messages are kept as they came. The focus is only looked up
/// afterwards, so all that is kept of it is its place among them.
struct Journal {
  private static let mostEvents = 2000
  private static let mostBytes = Int.megabytes(1)
  /// Past those limits there is still room for this many messages that do not queue, such as alerts.
  private static let reserveForUrgent = 100

  private var entries: [(event: Event, frame: String?)] = []
  private var keys: [Keystroke] = []
  private var bytes = 0
  private var reserve = Self.reserveForUrgent
  private var faults: [Diagnostic] = []
  /// How many of the entries come before what a look finds.
  private var placeOfLook = 0
  private var placeOfUse: Int?
  private(set) var isLookUrgent = false
  private(set) var isLookDue = false

  var hasEvents: Bool { !entries.isEmpty || !faults.isEmpty }
  var framesWithMessages: Set<String> { Set(entries.compactMap(\.frame)) }

  mutating func add(_ event: PageEvent) {
    switch event {
    case .shown, .focusMoved:
      placeOfLook = entries.count
      isLookUrgent = true
      isLookDue = true
    case .changed: isLookDue = true
    case .used, .sentElsewhere: placeOfUse = entries.count
    case .key(let key):
      add(.keypad(.pressed), of: 0, isUrgent: false, from: nil)
      placeOfLook = entries.count
      if let key, keys.count < Self.mostEvents { keys.append(key) }
    case .fault(let fault): if !faults.contains(fault) { faults.append(fault) }
    case .message(let message, let size, let isUrgent, let frame):
      add(message, of: size, isUrgent: isUrgent, from: frame)
    case .typed(let text, let isDeleted):
      // A driver can fill a field with no key.
      placeOfUse = placeOfUse ?? entries.count
      add(.typed(text, isDeleted: isDeleted), of: text.size, isUrgent: false, from: nil)
      // The echo of a key comes before what the key has changed.
      placeOfLook = entries.count
    }
  }

  mutating func beginLook() { (isLookUrgent, isLookDue) = (false, false) }

  /// A journal with no entries, in which a look that was due still is.
  var emptied: Journal {
    var rest = Journal()
    (rest.isLookUrgent, rest.isLookDue) = (isLookUrgent, isLookDue)
    return rest
  }

  /// All but the messages of some frames, with what a look has found in its place.
  func batch(adding found: [Event], without hiddenFrames: Set<String>) -> EventBatch {
    var all = entries
    all.insert(contentsOf: found.map { ($0, nil) }, at: placeOfLook)
    let isHeard = { (entry: (event: Event, frame: String?)) in entry.frame.map(hiddenFrames.contains) != true }
    let countBeforeUse = placeOfUse.map { all.prefix($0 + (placeOfLook < $0 ? found.count : 0)).count(where: isHeard) }
    var batch = EventBatch(events: all.filter(isHeard).map(\.event), faults: faults, countBeforeUse: countBeforeUse)
    batch.keptKeys = keys
    return batch
  }

  private mutating func add(_ event: Event, of size: Int, isUrgent: Bool, from frame: String?) {
    if entries.count >= Self.mostEvents || bytes >= Self.mostBytes {
      guard isUrgent, reserve > 0 else {
        return add(.fault(.tooTalkative))
      }
      reserve -= 1
    }
    entries.append((event, frame))
    bytes += size
  }
}
