/* Sums voices by the rules of the Miles Sound System's software mixer. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { OUTPUT_RATE = 22050, FULL_VOLUME = 127 };

typedef struct {
    const uint8_t *pcm;
    int frames, bits, channels;
    int rate, volume, pan;
    int position, fraction; /* a frame, and 65,536ths of the next */
} Voice;

/* Adds the voice to `count` stereo frames of `sum`, or fewer if its samples end first. Returns how many. */
int add_voice(Voice *voice, int master, int32_t *sum, int count);

void clip(const int32_t *sum, int16_t *out, int samples, bool eight_bit);
