import Regression
import TestSupport
import Testing

struct TestRecordTests {
  @Test func aPassAgainstOneSnapshotLeavesAFailureAgainstAnother() throws {
    let folder = try Folder()
    var record = TestRecord(in: folder.path, recording: folder["flow.jsonl"], flags: [])
    for (snapshot, passes) in [("a", false), ("b", false), ("b", true)] {
      record.noteFlowCheck(against: folder[snapshot], passes: passes)
    }
    try record.save()
    #expect(try TestRecord(keptIn: folder.path).failedFlowSnapshots == [folder["a"]])
  }
}
