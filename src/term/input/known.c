#include "known.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { FIRST_SEXTANT = 0x1fb00, VERSION_PARTS = 3 };

typedef struct {
    uint64_t parts[VERSION_PARTS];
} Version;

/* The first run of numbers and dots in the text. */
static Version version_in(const char *text) {
    Version version = {{0}};
    text += strcspn(text, "0123456789");
    for (uint32_t part = 0; part < VERSION_PARTS; part++) {
        char *end = NULL;
        version.parts[part] = strtoull(text, &end, 10);
        if (*end != '.')
            break;
        text = end + 1;
    }
    return version;
}

static bool is_at_least(const char *text, const char *least) {
    const Version found = version_in(text);
    const Version wanted = version_in(least);
    uint32_t part = 0;
    while (part + 1 < VERSION_PARTS && found.parts[part] == wanted.parts[part])
        part++;
    return found.parts[part] >= wanted.parts[part];
}

static bool is_from(const char *terminal, const char *name, const char *version) {
    return strncmp(terminal, name, strlen(name)) == 0 && is_at_least(terminal, version);
}

GlyphSet known_glyphs(const char *terminal) {
    /* These draw the blocks themselves, whatever the font. The first row that fits decides. */
    static const struct {
        const char *name, *from;
        GlyphSet glyphs;
    } rows[] = {{"kitty(", "0.40", GLYPHS_OCTANTS},       {"kitty(", "0.19.3", GLYPHS_SEXTANTS},
                {"foot(", "1.20", GLYPHS_OCTANTS},        {"foot(", "0", GLYPHS_SEXTANTS},
                {"ghostty ", "1.2", GLYPHS_OCTANTS},      {"ghostty ", "0", GLYPHS_SEXTANTS},
                {"VTE(", "7800", GLYPHS_OCTANTS},         {"VTE(", "0", GLYPHS_SEXTANTS},
                {"WezTerm ", "20210814", GLYPHS_SEXTANTS}};
    for (uint32_t row = 0; row < COUNT_OF(rows); row++) {
        if (is_from(terminal, rows[row].name, rows[row].from))
            return rows[row].glyphs;
    }
    return GLYPHS_BRAILLE;
}

/* Before 3.4 it drops a character whose width its C library does not know, and the row shifts. */
GlyphSet known_glyphs_of_tmux(const char *version) {
    /* "next-3.4" came before 3.4. */
    if (is_at_least(version, strncmp(version, "next", 4) == 0 ? "3.5" : "3.4"))
        return GLYPHS_OCTANTS;
    return wcwidth(FIRST_SEXTANT) == 1 ? GLYPHS_SEXTANTS : GLYPHS_BRAILLE;
}

bool known_to_be_xterm(const char *terminal) {
    return is_from(terminal, "XTerm(", "0");
}

bool known_to_overlay_sixel(const char *terminal) {
    return known_to_be_xterm(terminal);
}

bool known_to_overlay_kitty(const char *terminal) {
    return is_from(terminal, "kitty(", "0.20");
}

bool known_to_have_placeholders(const char *terminal) {
    return is_from(terminal, "kitty(", "0.28") || is_from(terminal, "ghostty ", "1");
}
