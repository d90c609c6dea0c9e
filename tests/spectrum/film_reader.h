/* The frames of a film from Fuse, on standard input: fmfconv --yuv --yuv-format 444 FILM. */
#ifndef TESTS_FILM_READER_H
#define TESTS_FILM_READER_H

#include "support.h"

enum { BLACK, BLUE, RED, MAGENTA, BRIGHT = 8 };

/* The picture without its border, in the Spectrum's colours. */
typedef uint8_t picture[192][256];

/* False at the end. */
bool film_next_frame(picture frame);

uint8_t colour_from(int red, int green, int blue);

#endif
