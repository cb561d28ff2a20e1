#include "layouts.h"

#include <wctype.h>

char layout_latin_key(wchar_t letter) {
    /* The Russian layout, then the letters in which Ukrainian and Belarusian differ. */
    static const wchar_t cyrillic[] = L"йцукенгшщзхъфывапролджэячсмитьбюё"
                                      L"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ"
                                      L"іїєўІЇЄЎ";
    static const char latin[COUNT_OF(cyrillic)] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"
                                                  "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~"
                                                  "s]'oS}\"O";
    return latin[wcscspn(cyrillic, (const wchar_t[]){letter, 0})];
}

bool layout_lacks_latin(wchar_t letter) {
    enum { FIRST_GREEK = 0x370 };
    return letter >= FIRST_GREEK && iswalpha((wint_t)letter);
}
