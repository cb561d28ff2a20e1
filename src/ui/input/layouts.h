#pragma once

#include "termarium/base/text.h"

/* What an English keyboard has in the place of a Cyrillic letter, or '\0'. */
char layout_latin_key(wchar_t letter);
/* Whether a keyboard that types this has no Latin letters. */
bool layout_lacks_latin(wchar_t letter);
