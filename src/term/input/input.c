/*
 * libtermkey names the keys, but is given only whole sequences. Left to split the stream itself it
 * merges Escape with a reply that follows, leaks strings as keys, and overruns on long CSIs.
 */
#include "termarium/term/input.h"

#include "key_names.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In seconds: for the rest of a sequence before Escape counts as a key, and before giving up. */
#define ESCAPE_WAIT 0.1
#define SEQUENCE_WAIT 2.0
/* The most that a slow link adds to the first. */
#define LONGEST_ALLOWANCE 0.2
/* Within this, a P after Escape begins a reply; later, it was typed. */
#define TYPING_GAP 0.04

enum { ESCAPE = 0x1b, BELL = 0x07, INTERRUPT = 0x03, LONGEST_CSI = 24 };

typedef enum {
    IN_TEXT,
    IN_ESCAPE,
    IN_LATE_ESCAPE, /* Escape was passed on, but a slow link may yet bring the rest */
    IN_CSI,
    IN_SS3,
    IN_STRING
} State;

struct Decoder {
    TermKey *termkey;
    InputHandler *handler;
    void *context;
    State state;
    char sequence[sizeof(Label)];
    size_t length;
    mbstate_t character; /* one that has partly arrived */
    bool pasting;
    bool late;    /* the Escape that began this sequence has been passed on */
    bool escaped; /* the next key follows an Escape that has not */
    double last_byte, allowance;
};

Decoder *decoder_create(InputHandler *handler, void *context) {
    Decoder *decoder = memory_zeroed(1, sizeof *decoder);
    *decoder = (Decoder){.termkey = key_namer_open(), .handler = handler, .context = context};
    return decoder;
}

void decoder_destroy(Decoder *decoder) {
    termkey_destroy(decoder->termkey);
    free(decoder);
}

static void deliver(Decoder *decoder, Input input) {
    decoder->handler(decoder->context, &input);
}

static void deliver_mouse(Decoder *decoder, const TermKeyKey *key) {
    TermKeyMouseEvent event = TERMKEY_MOUSE_UNKNOWN;
    int button = 0;
    int line = 0;
    int column = 0;
    termkey_interpret_mouse(decoder->termkey, key, &event, &button, &line, &column);
    const InputType type = button == 4                   ? INPUT_WHEEL_UP
                           : button == 5                 ? INPUT_WHEEL_DOWN
                           : event == TERMKEY_MOUSE_DRAG ? INPUT_DRAG
                                                         : INPUT_PRESS;
    if ((event == TERMKEY_MOUSE_PRESS || event == TERMKEY_MOUSE_DRAG) &&
        (button == 1 || button > 3))
        deliver(decoder, (Input){.type = type, .x = column - 1, .y = line - 1});
}

static void deliver_key(Decoder *decoder, TermKeyKey *key) {
    if (key->type == TERMKEY_TYPE_MOUSE && !decoder->pasting)
        deliver_mouse(decoder, key);
    if (key->type != TERMKEY_TYPE_UNICODE && key->type != TERMKEY_TYPE_KEYSYM &&
        key->type != TERMKEY_TYPE_FUNCTION)
        return;
    Input input = key_input(decoder->termkey, *key);
    input.type = decoder->pasting ? INPUT_PASTED : INPUT_KEY;
    input.escaped = decoder->escaped && !decoder->pasting;
    decoder->escaped = false;
    if (!decoder->pasting || input.text[0] != '\0')
        deliver(decoder, input);
}

static void interpret(Decoder *decoder, const char *bytes, size_t length) {
    termkey_push_bytes(decoder->termkey, bytes, length);
    TermKeyKey key;
    while (termkey_getkey(decoder->termkey, &key) == TERMKEY_RES_KEY)
        deliver_key(decoder, &key);
    /* A whole sequence that it still waits on is one it does not know. */
    while (bytes[0] == ESCAPE && termkey_getkey_force(decoder->termkey, &key) == TERMKEY_RES_KEY)
        continue;
}

/* Whole characters only: a stray byte such as 0x9b would start a sequence. */
static void take_text(Decoder *decoder, uint8_t byte) {
    wchar_t character = 0;
    size_t length = mbrtowc(&character, (const char *)&byte, 1, &decoder->character);
    if (length == (size_t)-1) {
        decoder->character = (mbstate_t){0};
        character = byte;
        length = byte < 0x80;
    }
    if (length <= 1 && (character < 0x80 || character >= 0xa0)) {
        const Label text = label_format("%lc", (wint_t)character);
        /* Ctrl-Space is a zero byte. */
        interpret(decoder, text.text, character == 0 ? 1 : strlen(text.text));
    }
}

static void deliver_escape(Decoder *decoder) {
    if (!decoder->pasting)
        deliver(decoder, (Input){.type = INPUT_KEY, .name = {"Esc"}});
}

/* The forms that libtermkey does not know are put as xterm would put them. */
static void interpret_sequence(Decoder *decoder) {
    const char *body = decoder->sequence + 1;
    const char final = decoder->sequence[decoder->length - 1];
    Label usual = label_format("%s", decoder->sequence);
    if (body[1] == '[' && final >= 'A' && final <= 'E') /* the Linux console's F1 to F5 */
        usual = label_format("\033[%d~", 11 + final - 'A');
    else if (decoder->length == 3 && final >= 'a' &&
             final <= 'd') /* rxvt's Shift and Ctrl arrows */
        usual = label_format("\033[1;%d%c", body[0] == '[' ? 2 : 5, final - 'a' + 'A');
    else if (body[0] == 'O' && final >= 'j' && final <= 'y') /* the keypad in application mode */
        usual = label_format("%c", final - 'j' + '*');
    else if (body[0] == 'O' && decoder->length == 4) /* SS3 with modifiers */
        usual = label_format("\033[1;%s", body + 1);
    interpret(decoder, usual.text, strlen(usual.text));
}

/* The number at a place in a CSI's list of them, or after the colon that follows it; else 0. */
static uint32_t parameter(const char *body, uint32_t place, bool after_colon) {
    for (; place > 0 && body != NULL; place--)
        body = strchr(body, ';') != NULL ? strchr(body, ';') + 1 : NULL;
    if (body == NULL)
        return 0;
    const char *end = body + strspn(body, "0123456789");
    const unsigned long number = !after_colon  ? strtoul(body, NULL, 10)
                                 : *end == ':' ? strtoul(end + 1, NULL, 10)
                                               : 0;
    return number <= INT32_MAX ? (uint32_t)number : 0;
}

/* CSI code[:shifted] ; modifiers[:event] u, or xterm's CSI 27 ; modifiers ; code ~. */
static void deliver_numbered_key(Decoder *decoder, const char *body, bool xterms) {
    enum { RELEASE = 3 };
    const uint32_t shifted = parameter(body, 0, true);
    const uint32_t code = shifted != 0 ? shifted : parameter(body, xterms ? 2 : 0, false);
    TermKeyKey key;
    if (parameter(body, 1, true) != RELEASE && key_from_code(code, parameter(body, 1, false), &key))
        deliver_key(decoder, &key);
}

static bool lists_sixel(const char *device_attributes) {
    return strstr(device_attributes, ";4;") != NULL || strstr(device_attributes, ";4c") != NULL;
}

static void finish_csi(Decoder *decoder, char final) {
    const char *body = decoder->sequence + 2;
    /*
     * libtermkey gets only the forms that keys and the mouse take. A stray byte, or a code point
     * given by number, can send it outside its tables.
     */
    const char *numbers = body + (body[0] == '<');
    const bool well_formed =
        numbers[strspn(numbers, "0123456789;")] == final && final <= '~' && final >= '@';
    uint32_t parameters = 1;
    for (const char *at = body; *at != '\0'; at++)
        parameters += *at == ';';
    if (strcmp(body, "200~") == 0 || strcmp(body, "201~") == 0)
        decoder->pasting = body[2] == '0';
    else if (strcmp(body, "0n") == 0)
        deliver(decoder, (Input){.type = INPUT_STATUS_REPLY});
    else if (body[0] == '?' && final == 'c')
        deliver(decoder, (Input){.type = INPUT_DEVICE_REPLY, .x = lists_sixel(body)});
    else if (final == 'S' && strncmp(body, "?1;0;", 5) == 0)
        deliver(decoder,
                (Input){.type = INPUT_REGISTERS_REPLY, .x = (int32_t)parameter(body, 2, false)});
    else if (final == 't' && strncmp(body, "6;", 2) == 0)
        deliver(decoder, (Input){.type = INPUT_CELL_REPLY,
                                 .x = (int32_t)parameter(body, 2, false),
                                 .y = (int32_t)parameter(body, 1, false)});
    else if (body[0] == '?' && text_ends_with(body, "$y"))
        deliver(decoder, (Input){.type = INPUT_MODE_REPLY,
                                 .name = label_format("%.*s", (int)strlen(body) - 3, body + 1)});
    else if (well_formed && final == 'R' && parameter(body, 0, false) > 1)
        deliver(decoder,
                (Input){.type = INPUT_POSITION_REPLY, .name = label_cut(body, strlen(body) - 1)});
    else if (final == 'u' ? body[strspn(body, "0123456789;:")] == final
                          : well_formed && final == '~' && strncmp(body, "27;", 3) == 0)
        deliver_numbered_key(decoder, body, final == '~');
    else if ((well_formed && decoder->length <= LONGEST_CSI &&
              (body[0] == '<' ? parameters == 3 : parameters <= 2)) ||
             (body[0] == '[' && final >= 'A' && final <= 'E' && decoder->length == 4))
        interpret_sequence(decoder);
}

static void keep(Decoder *decoder, uint8_t byte) {
    if (decoder->length + 1 < sizeof decoder->sequence)
        decoder->sequence[decoder->length++] = (char)byte;
    decoder->sequence[decoder->length] = '\0';
}

/* A key that follows Escape, where it might have begun a sequence. */
static void take_after_escape(Decoder *decoder, uint8_t byte) {
    decoder->state = IN_TEXT;
    decoder->escaped = !decoder->late;
    take_text(decoder, byte);
}

/* O, P, ] or _ with nothing after it was typed. A lone [ may be half a reply, and is not passed on.
 */
static bool holds_lone_opener(const Decoder *decoder) {
    return (decoder->state == IN_SS3 || decoder->state == IN_STRING) && decoder->length == 2;
}

static void begin_sequence(Decoder *decoder) {
    if (holds_lone_opener(decoder))
        take_after_escape(decoder, (uint8_t)decoder->sequence[1]);
    decoder->escaped = false;
    if (decoder->state == IN_ESCAPE)
        deliver_escape(decoder);
    if (decoder->state == IN_STRING && decoder->sequence[1] != ']')
        deliver(decoder, (Input){.type = decoder->sequence[1] == 'P' ? INPUT_STRING_REPLY
                                                                     : INPUT_GRAPHICS_REPLY,
                                 .name = label_format("%s", decoder->sequence + 2)});
    /* Escape ends a string, and the backslash that should follow is no key. */
    decoder->state = decoder->state == IN_STRING ? IN_LATE_ESCAPE : IN_ESCAPE;
    decoder->length = 0;
    keep(decoder, ESCAPE);
}

static void after_escape(Decoder *decoder, uint8_t byte, double gap) {
    decoder->late = decoder->state == IN_LATE_ESCAPE;
    keep(decoder, byte);
    if (byte == '[')
        decoder->state = IN_CSI;
    else if (byte == 'O')
        decoder->state = IN_SS3;
    else if (byte == ']' || byte == '_' || (byte == 'P' && !decoder->late && gap < TYPING_GAP))
        decoder->state = IN_STRING;
    else if (byte == '\\' && decoder->late)
        decoder->state = IN_TEXT;
    else
        take_after_escape(decoder, byte);
}

static void take(Decoder *decoder, uint8_t byte, double gap) {
    if (byte == ESCAPE) {
        begin_sequence(decoder);
    } else if (decoder->state == IN_TEXT || byte == INTERRUPT) {
        decoder->state = IN_TEXT;
        take_text(decoder, byte);
    } else if (decoder->state == IN_ESCAPE || decoder->state == IN_LATE_ESCAPE) {
        after_escape(decoder, byte, gap);
    } else if (decoder->state == IN_STRING) {
        keep(decoder, byte);
        decoder->state = byte == BELL ? IN_TEXT : IN_STRING;
    } else {
        keep(decoder, byte);
        /* The Linux console's function keys are CSI [ and a letter. */
        if (byte < 0x40 || (byte == '[' && decoder->length == 3))
            return;
        if (decoder->state == IN_CSI)
            finish_csi(decoder, (char)byte);
        else if (byte <= '~' &&
                 (decoder->length == 3 ||
                  (decoder->length == 4 && isdigit((unsigned char)decoder->sequence[2]) &&
                   strchr("ABCDFHPQRS", byte))))
            interpret_sequence(decoder);
        decoder->state = IN_TEXT;
    }
}

void decoder_allow_for(Decoder *decoder, double round_trip) {
    decoder->allowance = fmin(round_trip, LONGEST_ALLOWANCE);
}

double decoder_deadline(const Decoder *decoder) {
    return decoder->state == IN_ESCAPE || holds_lone_opener(decoder)
               ? decoder->last_byte + ESCAPE_WAIT + decoder->allowance
               : INFINITY;
}

static void stop_waiting(Decoder *decoder) {
    if (decoder->state == IN_ESCAPE) {
        deliver_escape(decoder);
        decoder->state = IN_LATE_ESCAPE;
    } else {
        take_after_escape(decoder, (uint8_t)decoder->sequence[1]);
    }
}

void decoder_feed(Decoder *decoder, const uint8_t *bytes, size_t length, double now) {
    if (length == 0 && now >= decoder_deadline(decoder))
        stop_waiting(decoder);
    if (length == 0)
        return;
    /* A sequence or paste whose end was lost must not swallow the keyboard for good. */
    const double gap = now - decoder->last_byte;
    if (gap > SEQUENCE_WAIT) {
        decoder->state = IN_TEXT;
        decoder->pasting = decoder->escaped = false;
    }
    decoder->last_byte = now;
    for (size_t at = 0; at < length; at++)
        take(decoder, bytes[at], at == 0 ? gap : 0);
}
