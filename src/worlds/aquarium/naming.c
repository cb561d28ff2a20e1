#include "genes.h"

#include <string.h>

Label name_invent(uint64_t ordinal, Rng *rng) {
    static const char *const starts[] = {"Pip", "Mar", "Cor", "Nim", "Zel", "Tul",  "Bel",  "Fin",
                                         "Jun", "Kel", "Lum", "Mis", "Ond", "Per",  "Quil", "Ros",
                                         "Saf", "Tam", "Vel", "Wis", "Yar", "Bram", "Cal",  "Dap",
                                         "Em",  "Fen", "Gil", "Hal", "Is",  "Jas",  "Lor",  "Sol"};
    static const char *const middles[] = {"", "", "", "", "", "el", "ar", "in", "ol", "am"};
    static const char *const ends[] = {"a",  "o",  "i",   "ie", "et",  "in", "ina", "ix",
                                       "us", "ow", "ora", "by", "kin", "ia", "er",  "ette"};
    const char *start = starts[ordinal % COUNT_OF(starts)];
    const char *middle = middles[rng_below(rng, COUNT_OF(middles))];
    return label_format("%s%s%s", start, middle, ends[rng_below(rng, COUNT_OF(ends))]);
}

bool name_clean(const char *text, Label *name) {
    *name = (Label){{0}};
    for (size_t used = 0; *text != '\0';) {
        mbstate_t state = {0};
        wchar_t letter = 0;
        const size_t decoded = mbrtowc(&letter, text, strnlen(text, 4), &state);
        /* JSON escapes the control codes below a space, but would pass these others through. */
        const bool sound = decoded <= 4 && (letter < 0x7f || letter > 0x9f);
        const size_t length = sound ? decoded : 1;
        if (used + length >= sizeof name->text)
            return false;
        memcpy(name->text + used, sound ? text : "?", length);
        used += length;
        text += decoded <= 4 ? decoded : 1;
    }
    return true;
}
