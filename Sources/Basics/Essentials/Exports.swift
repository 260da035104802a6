// On Linux, the rest of Foundation would add 40 MB to the program, and slow every start. A Mac has only the whole.
#if canImport(Darwin)
  @_exported import Foundation
#else
  @_exported import FoundationEssentials
#endif
