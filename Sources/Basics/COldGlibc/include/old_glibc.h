/* What the static libraries ask of glibc, and glibc 2.28 lacks. Only the linker needs this module. */
