/* A table of a shared library's functions, typed by the library's own header and filled by dlsym. */
#pragma once
#include <dlfcn.h>
#include <stdbool.h>

#define UTTER_POINTER(name) __typeof__(name) *_Nonnull name;
#define UTTER_FIND(name) &&(*(void **)&table->name = dlsym(library, #name))

/* Declares the struct `type`, and `type_load`, which says whether the file is there with every function in `LIST`. */
#define UTTER_LOADED_ON_DEMAND(type, file, LIST)           \
  typedef struct __attribute__((swift_attr("@Sendable"))) { \
    LIST(UTTER_POINTER)                                    \
  } type;                                                  \
  static inline bool type##_load(type *_Nonnull table) {   \
    void *library = dlopen(file, RTLD_NOW | RTLD_GLOBAL);  \
    return library LIST(UTTER_FIND);                       \
  }
