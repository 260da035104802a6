#include <espeak-ng/espeak_ng.h>
#include <espeak-ng/speak_lib.h>
#include "../loaded_on_demand.h"

#define UTTER_ESPEAK_FUNCTIONS(F) \
  F(espeak_GetCurrentVoice) F(espeak_Info) F(espeak_ListVoices) F(espeak_SetParameter) F(espeak_SetSynthCallback) \
  F(espeak_SetVoiceByName) F(espeak_SetVoiceByProperties) F(espeak_Synth) F(espeak_TextToPhonemes) \
  F(espeak_ng_GetSampleRate) F(espeak_ng_Initialize) F(espeak_ng_InitializeOutput) F(espeak_ng_InitializePath)

UTTER_LOADED_ON_DEMAND(utter_espeak, "libespeak-ng.so.1", UTTER_ESPEAK_FUNCTIONS)
