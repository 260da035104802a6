#include <opusenc.h>

/// Swift cannot call a function with a variable number of arguments.
static inline int utter_opus_set(OggOpusEnc *encoder, int request, opus_int32 value) {
  return ope_encoder_ctl(encoder, request, value);
}
