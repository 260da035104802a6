/* eSpeak NG links libpcaudio, which loads PulseAudio, X11 and twenty more libraries to play sound. utter plays its
 * own. So the program takes libpcaudio's name and has its functions, and the loader looks no further. */
#include <stddef.h>

/* Without a device, eSpeak NG calls none of the others. */
void *create_audio_device_object(void) { return NULL; }

void audio_object_open(void) {}
void audio_object_close(void) {}
void audio_object_destroy(void) {}
void audio_object_write(void) {}
void audio_object_drain(void) {}
void audio_object_flush(void) {}
void audio_object_strerror(void) {}
