// The one place that names the C library, so that another can take its place.
@_exported import Glibc
