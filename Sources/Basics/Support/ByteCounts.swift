extension Int {
  @inlinable package static func kilobytes(_ count: Int) -> Int { count << 10 }
  @inlinable package static func megabytes(_ count: Int) -> Int { count << 20 }

  /// "128 MB", for a count of bytes.
  package var megabytesText: String { "\(self / .megabytes(1)) MB" }
}
