#include <ogg/ogg.h>
#include <opus/opus.h>

/* Swift cannot call a function with a variable number of arguments. */
static inline int utter_opus_set(OpusEncoder *encoder, int request, opus_int32 value) {
  return opus_encoder_ctl(encoder, request, value);
}

static inline opus_int32 utter_opus_lookahead(OpusEncoder *encoder) {
  opus_int32 samples = 0;
  opus_encoder_ctl(encoder, OPUS_GET_LOOKAHEAD(&samples));
  return samples;
}
