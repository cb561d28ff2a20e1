#pragma once

#include "termarium/base/text.h"

typedef enum {
    INPUT_KEY,
    INPUT_PASTED, /* one character of pasted text: never a key press */
    INPUT_PRESS,
    INPUT_DRAG,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_STATUS_REPLY,    /* the terminal has caught up with a CSI 5n */
    INPUT_DEVICE_REPLY,    /* DA1, with an x of 1 if sixel is among its features */
    INPUT_GRAPHICS_REPLY,  /* an APC, with its contents as the name */
    INPUT_REGISTERS_REPLY, /* XTSMGRAPHICS, with their number as x */
    INPUT_CELL_REPLY,      /* with its size in pixels as x and y */
    INPUT_STRING_REPLY,    /* a DCS, with its contents as the name */
    INPUT_MODE_REPLY,      /* DECRPM, with "mode;state" as the name */
    INPUT_POSITION_REPLY   /* from below the first row, with "row;column" as the name */
} InputType;

typedef struct {
    InputType type;
    Label name;   /* of a key: "a", "Space", "Up", "Shift-Tab", "Ctrl-l" */
    char text[8]; /* what it types, if anything */
    bool escaped; /* it came right after Escape, which is also how Alt is sent */
    int32_t x, y; /* of the mouse, in cells from 0 */
} Input;

typedef void InputHandler(void *context, const Input *input);

/* Bytes from a terminal to inputs, however the bytes are split. */
typedef struct Decoder Decoder;

Decoder *decoder_create(InputHandler *handler, void *context);
void decoder_destroy(Decoder *decoder);
void decoder_feed(Decoder *decoder, const uint8_t *bytes, size_t length, double now);
/* A slow link may part the bytes of one key further. */
void decoder_allow_for(Decoder *decoder, double round_trip);
/* When to call decoder_feed with no bytes, to let a lone Escape through. INFINITY for never. */
double decoder_deadline(const Decoder *decoder);

/* The name that the decoder would give a key written in a config file. False if it is no key. */
bool key_name_normalise(const char *written, Label *name);
/* True also of names such as F99 and Shift-1, which no terminal sends. */
bool key_name_is_well_formed(const char *written);
