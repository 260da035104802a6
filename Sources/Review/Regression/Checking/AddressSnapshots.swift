import Documents
import Support

/// Names the snapshots of addresses. A name keeps only an address's words, so two addresses can come to one. A snapshot
/// therefore says whose it is, and the second address gets a digest in its name.
struct AddressSnapshots {
  private static let longestName = 200

  let folder: String
  /// The page of each snapshot that has been given out.
  private var pages: [String: String] = [:]

  init(in folder: String?) { self.folder = folder ?? "." }

  /// `written` is the address as the user gave it, with any credentials.
  mutating func check(of address: String, written: String) -> Check {
    let page = address.pageName
    let (plain, distinct) = (path(for: address), path(for: address, ending: "-" + page.shortDigest))
    let isTaken = (pages[plain] ?? Self.page(of: plain) ?? page) != page
    let snapshot = isTaken || Files.exists(distinct) ? distinct : plain
    pages[snapshot] = page

    var check = Check(input: address, snapshot: snapshot)
    check.page = page
    let revealing = path(for: written.withoutUserInfo)
    if revealing != plain, Files.exists(revealing), Self.page(of: revealing) == nil {
      check.formerSnapshot = revealing
    }
    return check
  }

  private func path(for address: String, ending: String = "") -> String {
    let rest = address.replacing(/^\w+:\/\/([^\/?#:]*)(:\d+)?/) { $0.1 }
    let words = rest.split { !$0.isLetter && !$0.isNumber && $0 != "." }
    let name = words.joined(separator: "-").clipped(toBytes: Self.longestName) + ending + ".url"
    return Snapshot.path(for: folder.appendingPath(name))
  }

  private static func page(of snapshot: String) -> String? { (try? Snapshot(file: snapshot))?.page }
}
