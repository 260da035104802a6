import SpokenText

/// A container, and the stops inside it.
package struct Group: Equatable, Sendable {
  package let kind: Container
  package let role: Role?
  package let roleDescription: RichText?
  package let label: RichText?
  /// On the web, what is said after its name on the way in.
  package let description: RichText?
  package let parent: Int?
  package internal(set) var stops: Range<Int>
  /// For a table.
  var rowHeaders = Headers()
  var columnHeaders = Headers()
}
