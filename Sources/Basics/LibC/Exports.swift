// The one place that names the C library.
#if canImport(Darwin)
  @_exported import Darwin
#else
  @_exported import Glibc
#endif
