import Documents
import TestSupport
import Testing

struct AddressTests {
  @Test(arguments: [
    "http://me:quince@a.test/", "http://a.test/?id_token=quince&page=2", "http://a.test/#accessToken=quince",
    "http://a.test/beds;jsessionid=quince", "https://a.test/?X-Amz-Signature=quince", "http://a.test/?key=quince",
    "http://a.test/#/reset?code=quince", "http://a.test/?next=%2Fbeds%3Ftoken%3Dquince",
    "http://a.test/reset/quince0a1b2c3d4e5f6a7b/", "http://a.test/?t=quinceAbCdEfGhIjKlMn", "file:///a.html?pwd=quince",
  ])
  func aCredentialIsLeftOut(address: String) { #expect(!address.withoutCredentials.contains("quince")) }

  @Test(arguments: [
    "http://a.test:8000/top-10-beds-of-2026?page=2&author=ash&sort=name#north", "http://a.test/MyGardenPlanner/",
    "file:///tmp/0a1b2c3d4e5f6a7b8c9d/a.html",
  ])
  func anOrdinaryAddressStaysAsItIs(address: String) { #expect(address.withoutCredentials == address) }

  @Test func aPageKeepsItsNameAcrossPortsAndTokensAndSharesItWithNoOther() {
    #expect("http://A.test:1?token=a".pageName == "http://a.test:2/?token=b".pageName)
    #expect("http://[::1]:80/beds".pageName == "[::1]/beds")
    #expect("http://a.test/?code=GB".pageName != "http://a.test/?code=FR".pageName)
  }

  @Test(arguments: 0..<20)
  func leavingOutCredentialsTwiceChangesNothing(seed: Int) {
    var random = SeededRandom(seed: seed)
    let pieces = [
      "/", "?", "&", "#", "=", ";", "token", "code", "next", "%3D", "%3F", "@", "0a1b2c3d4e5f6a7b", "~", "x",
    ]
    let address = ("http://a.test/" + (0..<12).map { _ in random.pick(pieces) }.joined()).withoutCredentials
    #expect(address.withoutCredentials == address)
  }

  @Test func noCredentialPassesForADigestOrHidesTooDeep() throws {
    let deep = "http://a.test/" + String(repeating: "?a=", count: 9000) + "quince"
    for address in ["http://a.test/#/?pw=quince", "http://a.test/?code=~quince", deep] {
      #expect(!address.withoutCredentials.contains("quince"))
    }
  }

  @Test func credentialsAreFoundHoweverAnAddressIsNested() throws {
    for query in ["next=https://ann:quince@b.test/", "next=/p%253Ftoken%253Dquince", "state=token%3Dquince"] {
      let stored = "https://a.test/?\(query)".withoutCredentials
      #expect(!stored.contains("quince") && stored.withoutCredentials == stored)
    }
  }
}
