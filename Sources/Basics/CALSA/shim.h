#include <alsa/asoundlib.h>

static inline void utter_ignore_alsa_message(const char *file, int line, const char *function, int error,
                                             const char *format, ...) {}

/* Swift cannot write a variadic handler. */
static inline void utter_silence_alsa(void) { snd_lib_error_set_handler(utter_ignore_alsa_message); }
