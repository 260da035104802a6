#include <alsa/asoundlib.h>
#include "../loaded_on_demand.h"

#define UTTER_ALSA_FUNCTIONS(F) \
  F(snd_output_buffer_open) F(snd_output_buffer_string) F(snd_output_close) F(snd_pcm_close) F(snd_pcm_delay) \
  F(snd_pcm_drop) F(snd_pcm_dump) F(snd_pcm_hw_free) F(snd_pcm_hw_params) F(snd_pcm_hw_params_any) \
  F(snd_pcm_hw_params_free) F(snd_pcm_hw_params_get_buffer_size) F(snd_pcm_hw_params_malloc) \
  F(snd_pcm_hw_params_set_access) F(snd_pcm_hw_params_set_buffer_time_near) F(snd_pcm_hw_params_set_channels) \
  F(snd_pcm_hw_params_set_format) F(snd_pcm_hw_params_set_period_time_near) F(snd_pcm_hw_params_set_rate) \
  F(snd_pcm_open) F(snd_pcm_prepare) F(snd_pcm_start) F(snd_pcm_state) F(snd_pcm_sw_params) \
  F(snd_pcm_sw_params_current) F(snd_pcm_sw_params_free) F(snd_pcm_sw_params_malloc) \
  F(snd_pcm_sw_params_set_start_threshold) F(snd_pcm_writei) F(snd_strerror) F(snd_lib_error_set_handler)

UTTER_LOADED_ON_DEMAND(utter_alsa, "libasound.so.2", UTTER_ALSA_FUNCTIONS)

static inline void utter_ignore_alsa_message(const char *file, int line, const char *function, int error,
                                             const char *format, ...) {}

/* Swift cannot write a variadic handler. */
static inline void utter_silence_alsa(utter_alsa alsa) { alsa.snd_lib_error_set_handler(utter_ignore_alsa_message); }
