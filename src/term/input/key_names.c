#include "key_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHIFT = TERMKEY_KEYMOD_SHIFT,
    ALT = TERMKEY_KEYMOD_ALT,
    CTRL = TERMKEY_KEYMOD_CTRL,
    FUNCTION_KEYS = 12
};

/* Its CSI driver knows every sequence that terminals send; the name only has to be a valid one. */
TermKey *key_namer_open(void) {
    TermKey *termkey = termkey_new_abstract("vt100", TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_NOTERMIOS);
    if (termkey == NULL)
        abort();
    return termkey;
}

static TermKeyKey character_key(long character, int modifiers) {
    return (TermKeyKey){
        .type = TERMKEY_TYPE_UNICODE, .code.codepoint = character, .modifiers = modifiers};
}

static TermKeyKey symbol_key(TermKeySym symbol, int modifiers) {
    return (TermKeyKey){.type = TERMKEY_TYPE_KEYSYM, .code.sym = symbol, .modifiers = modifiers};
}

static TermKeyKey usual_symbol(TermKeyKey key) {
    static const char keypad[] = "0123456789\r+-*/,.=";
    static const TermKeySym twins[][2] = {{TERMKEY_SYM_DEL, TERMKEY_SYM_BACKSPACE},
                                          {TERMKEY_SYM_FIND, TERMKEY_SYM_HOME},
                                          {TERMKEY_SYM_SELECT, TERMKEY_SYM_END},
                                          {TERMKEY_SYM_KPENTER, TERMKEY_SYM_ENTER}};
    for (uint32_t twin = 0; twin < COUNT_OF(twins); twin++) {
        if (key.code.sym == twins[twin][0])
            return symbol_key(twins[twin][1], key.modifiers);
    }
    if (key.code.sym >= TERMKEY_SYM_KP0 && key.code.sym <= TERMKEY_SYM_KPEQUALS)
        return character_key(keypad[key.code.sym - TERMKEY_SYM_KP0], key.modifiers);
    return key;
}

/* Most terminals send the same byte for Ctrl-i as for Tab, and the like, so they are one key. */
static TermKeyKey usual_character(TermKeyKey key) {
    static const struct {
        char character;
        TermKeySym symbol;
    } controls[] = {{'h', TERMKEY_SYM_BACKSPACE},
                    {'i', TERMKEY_SYM_TAB},
                    {'j', TERMKEY_SYM_ENTER},
                    {'m', TERMKEY_SYM_ENTER},
                    {'[', TERMKEY_SYM_ESCAPE}};
    if (key.code.codepoint > '~')
        return character_key(key.code.codepoint, key.modifiers & ~SHIFT);
    const int character = (int)key.code.codepoint;
    if (!(key.modifiers & CTRL))
        return character_key(key.modifiers & SHIFT ? toupper(character) : character,
                             key.modifiers & ~SHIFT);
    for (uint32_t row = 0; row < COUNT_OF(controls) && !(key.modifiers & SHIFT); row++) {
        if (tolower(character) == controls[row].character)
            return symbol_key(controls[row].symbol, key.modifiers & ~CTRL);
    }
    return character_key(character == '@' ? ' ' : tolower(character), key.modifiers);
}

static TermKeyKey usual_form(TermKeyKey key) {
    if (key.type == TERMKEY_TYPE_KEYSYM)
        key = usual_symbol(key);
    if (key.type == TERMKEY_TYPE_UNICODE)
        key = usual_character(key);
    /* The Linux console sends F13 for Shift-F1, and terminfo counts them so everywhere. */
    if (key.type == TERMKEY_TYPE_FUNCTION && key.code.number > FUNCTION_KEYS) {
        key.code.number -= FUNCTION_KEYS;
        key.modifiers |= SHIFT;
    }
    return key;
}

static Label bare_name(TermKey *termkey, TermKeyKey key) {
    if (key.type == TERMKEY_TYPE_FUNCTION)
        return label_format("F%d", key.code.number);
    if (key.type == TERMKEY_TYPE_UNICODE)
        return label_format(key.code.codepoint == ' ' ? "Space" : "%lc",
                            (wint_t)key.code.codepoint);
    return label_format("%s", key.code.sym == TERMKEY_SYM_ESCAPE
                                  ? "Esc"
                                  : termkey_get_keyname(termkey, key.code.sym));
}

Input key_input(TermKey *termkey, TermKeyKey key) {
    key = usual_form(key);
    Input input = {.type = INPUT_KEY,
                   .name = label_format("%s%s%s%s", key.modifiers & ALT ? "Alt-" : "",
                                        key.modifiers & CTRL ? "Ctrl-" : "",
                                        key.modifiers & SHIFT ? "Shift-" : "",
                                        bare_name(termkey, key).text)};
    if (key.type == TERMKEY_TYPE_UNICODE && key.modifiers == 0)
        text_format(input.text, sizeof input.text, "%lc", (wint_t)key.code.codepoint);
    return input;
}

/* In the order of kitty's codes for the keypad, which begin with the ten digits. */
static TermKeySym keypad_symbol(uint32_t place) {
    static const TermKeySym others[] = {
        TERMKEY_SYM_KPPERIOD, TERMKEY_SYM_KPDIV,    TERMKEY_SYM_KPMULT,   TERMKEY_SYM_KPMINUS,
        TERMKEY_SYM_KPPLUS,   TERMKEY_SYM_KPENTER,  TERMKEY_SYM_KPEQUALS, TERMKEY_SYM_KPCOMMA,
        TERMKEY_SYM_LEFT,     TERMKEY_SYM_RIGHT,    TERMKEY_SYM_UP,       TERMKEY_SYM_DOWN,
        TERMKEY_SYM_PAGEUP,   TERMKEY_SYM_PAGEDOWN, TERMKEY_SYM_HOME,     TERMKEY_SYM_END,
        TERMKEY_SYM_INSERT,   TERMKEY_SYM_DELETE,   TERMKEY_SYM_BEGIN};
    if (place < 10)
        return (TermKeySym)(TERMKEY_SYM_KP0 + (int32_t)place);
    return place - 10 < COUNT_OF(others) ? others[place - 10] : TERMKEY_SYM_NONE;
}

bool key_from_code(uint32_t code, uint32_t modifiers, TermKeyKey *key) {
    enum { LOCKS = 64 | 128, FIRST_KEYPAD = 57399 };
    const uint32_t held = modifiers > 0 ? (modifiers - 1) & ~(uint32_t)LOCKS : 0;
    const TermKeySym symbol = code == '\r'                   ? TERMKEY_SYM_ENTER
                              : code == '\t'                 ? TERMKEY_SYM_TAB
                              : code == '\033'               ? TERMKEY_SYM_ESCAPE
                              : code == '\b' || code == 0x7f ? TERMKEY_SYM_BACKSPACE
                                                             : keypad_symbol(code - FIRST_KEYPAD);
    *key = symbol != TERMKEY_SYM_NONE ? symbol_key(symbol, (int)held)
                                      : character_key((long)code, (int)held);
    /* Codes of private use stand for keys that type nothing, such as Shift itself. */
    const bool types = character_is_printable(code) && (code < 0xe000 || code > 0xf8ff);
    return held <= (SHIFT | ALT | CTRL) && (symbol != TERMKEY_SYM_NONE || types);
}

/* libtermkey also names keys that no terminal's bytes decode to, such as Undo and F99. */
static bool can_arrive(TermKeyKey key) {
    /* What Shift-1 types depends on the layout. */
    if (key.type == TERMKEY_TYPE_UNICODE && (key.modifiers & (SHIFT | CTRL)) == SHIFT &&
        (key.code.codepoint > '~' || !isalpha((int)key.code.codepoint)))
        return false;
    key = usual_form(key);
    if (key.type == TERMKEY_TYPE_FUNCTION)
        return key.code.number >= 1 && key.code.number <= FUNCTION_KEYS;
    if (key.type == TERMKEY_TYPE_KEYSYM)
        return key.code.sym > TERMKEY_SYM_NONE && key.code.sym <= TERMKEY_SYM_END;
    return character_is_printable((uint32_t)key.code.codepoint);
}

static bool parse_name(TermKey *termkey, const char *written, TermKeyKey *key) {
    const char *dash = strrchr(written, '-');
    const bool escape = strcmp(dash != NULL ? dash + 1 : written, "Esc") == 0;
    const Label spelt = label_format("%s%s", written, escape ? "ape" : "");
    const char *rest = termkey_strpkey(termkey, spelt.text, key, TERMKEY_FORMAT_LONGMOD);
    return written[0] != '\0' && rest != NULL && *rest == '\0';
}

bool key_name_is_well_formed(const char *written) {
    TermKey *termkey = key_namer_open();
    const bool parsed = parse_name(termkey, written, &(TermKeyKey){0});
    termkey_destroy(termkey);
    return parsed;
}

bool key_name_normalise(const char *written, Label *name) {
    TermKey *termkey = key_namer_open();
    TermKeyKey key = {0};
    const bool valid = parse_name(termkey, written, &key) && can_arrive(key);
    if (valid)
        *name = key_input(termkey, key).name;
    termkey_destroy(termkey);
    return valid;
}
