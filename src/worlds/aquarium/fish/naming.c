#include "genes.h"

#include <string.h>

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
