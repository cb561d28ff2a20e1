/*
 * libtermkey names the keys, but is given only whole sequences. Left to split the stream itself it
 * merges Escape with a reply that follows, leaks strings as keys, and overruns on long CSIs.
 */
#include "termarium/term/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <termkey.h>

/* In seconds: for the rest of a sequence before Escape counts as a key, and before giving up. */
#define ESCAPE_WAIT 0.04
#define SEQUENCE_WAIT 2.0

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
    double last_byte;
};

static const struct {
    const char *theirs, *ours;
} aliases[] = {{"DEL", "Backspace"}, {"Ctrl-h", "Backspace"}, {"Find", "Home"},
               {"Select", "End"},    {"Escape", "Esc"},       {"Ctrl-j", "Enter"},
               {"KPEnter", "Enter"}, {" ", "Space"}};

/* Its CSI driver knows every sequence that terminals send; the name only has to be a valid one. */
static TermKey *open_termkey(void) {
    TermKey *termkey = termkey_new_abstract("vt100", TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_NOTERMIOS);
    if (termkey == NULL)
        abort();
    return termkey;
}

Decoder *decoder_create(InputHandler *handler, void *context) {
    Decoder *decoder = memory_zeroed(1, sizeof *decoder);
    *decoder = (Decoder){.termkey = open_termkey(), .handler = handler, .context = context};
    return decoder;
}

void decoder_destroy(Decoder *decoder) {
    termkey_destroy(decoder->termkey);
    free(decoder);
}

static Label name_of(TermKey *termkey, TermKeyKey *key) {
    Label name;
    termkey_strfkey(termkey, name.text, sizeof name.text, key, TERMKEY_FORMAT_LONGMOD);
    for (uint32_t alias = 0; alias < COUNT_OF(aliases); alias++) {
        if (strcmp(name.text, aliases[alias].theirs) == 0)
            return label_format("%s", aliases[alias].ours);
    }
    return name;
}

bool key_name_normalise(const char *written, Label *name) {
    TermKey *termkey = open_termkey();
    TermKeyKey key = {0};
    const char *rest = termkey_strpkey(termkey, strcmp(written, "Esc") == 0 ? "Escape" : written,
                                       &key, TERMKEY_FORMAT_LONGMOD);
    const bool valid = written[0] != '\0' && rest != NULL && *rest == '\0';
    if (valid)
        *name = name_of(termkey, &key);
    termkey_destroy(termkey);
    return valid;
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
    Input input = {.type = decoder->pasting ? INPUT_PASTED : INPUT_KEY,
                   .name = name_of(decoder->termkey, key)};
    if (key->type == TERMKEY_TYPE_UNICODE && key->modifiers == 0)
        text_format(input.text, sizeof input.text, "%s", key->utf8);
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
    if (length == 1 && (character < 0x80 || character >= 0xa0)) {
        const Label text = label_format("%lc", (wint_t)character);
        interpret(decoder, text.text, strlen(text.text));
    }
}

static void deliver_escape(Decoder *decoder) {
    if (!decoder->pasting)
        deliver(decoder, (Input){.type = INPUT_KEY, .name = {"Esc"}});
}

static void finish_csi(Decoder *decoder, char final) {
    const char *body = decoder->sequence + 2;
    /*
     * libtermkey gets only the forms that keys and the mouse take. A stray byte, or a code point
     * given by number (CSI u), can send it outside its tables, and it takes CSI R for a key.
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
        deliver(decoder, (Input){.type = INPUT_DEVICE_REPLY});
    else if (body[0] == '?' && text_ends_with(body, "$y"))
        deliver(decoder, (Input){.type = INPUT_MODE_REPLY,
                                 .name = label_format("%.*s", (int)strlen(body) - 3, body + 1)});
    else if (well_formed && decoder->length <= LONGEST_CSI &&
             (body[0] == '<' ? parameters == 3 : parameters <= 2) && !strchr("Ru", final))
        interpret(decoder, decoder->sequence, decoder->length);
}

static void keep(Decoder *decoder, uint8_t byte) {
    if (decoder->length + 1 < sizeof decoder->sequence)
        decoder->sequence[decoder->length++] = (char)byte;
    decoder->sequence[decoder->length] = '\0';
}

static void begin_sequence(Decoder *decoder) {
    if (decoder->state == IN_ESCAPE)
        deliver_escape(decoder);
    if (decoder->state == IN_STRING && decoder->sequence[1] == 'P')
        deliver(decoder, (Input){.type = INPUT_STRING_REPLY,
                                 .name = label_format("%s", decoder->sequence + 2)});
    /* Escape ends a string, and the backslash that should follow is no key. */
    decoder->state = decoder->state == IN_STRING ? IN_LATE_ESCAPE : IN_ESCAPE;
    decoder->length = 0;
    keep(decoder, ESCAPE);
}

static void after_escape(Decoder *decoder, uint8_t byte) {
    const bool late = decoder->state == IN_LATE_ESCAPE;
    keep(decoder, byte);
    decoder->state = byte == '['                                            ? IN_CSI
                     : byte == 'O'                                          ? IN_SS3
                     : byte == ']' || byte == '_' || (byte == 'P' && !late) ? IN_STRING
                                                                            : IN_TEXT;
    if (decoder->state != IN_TEXT || byte == '\\')
        return;
    if (!late)
        deliver_escape(decoder);
    take_text(decoder, byte);
}

static void take(Decoder *decoder, uint8_t byte) {
    if (byte == ESCAPE) {
        begin_sequence(decoder);
    } else if (decoder->state == IN_TEXT || byte == INTERRUPT) {
        decoder->state = IN_TEXT;
        take_text(decoder, byte);
    } else if (decoder->state == IN_ESCAPE || decoder->state == IN_LATE_ESCAPE) {
        after_escape(decoder, byte);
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
        else if (decoder->length == 3 && byte <= '~')
            interpret(decoder, decoder->sequence, decoder->length);
        decoder->state = IN_TEXT;
    }
}

double decoder_deadline(const Decoder *decoder) {
    return decoder->state == IN_ESCAPE ? decoder->last_byte + ESCAPE_WAIT : INFINITY;
}

void decoder_feed(Decoder *decoder, const uint8_t *bytes, size_t length, double now) {
    if (length == 0 && now >= decoder_deadline(decoder)) {
        deliver_escape(decoder);
        decoder->state = IN_LATE_ESCAPE;
    }
    if (length == 0)
        return;
    /* A sequence or paste whose end was lost must not swallow the keyboard for good. */
    if (now - decoder->last_byte > SEQUENCE_WAIT) {
        decoder->state = IN_TEXT;
        decoder->pasting = false;
    }
    decoder->last_byte = now;
    for (size_t at = 0; at < length; at++)
        take(decoder, bytes[at]);
}
