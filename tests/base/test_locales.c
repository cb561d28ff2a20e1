/* Neither the user's locale nor the age of the C library changes what text means. */
#include "support/support.h"

#include "termarium/base/json.h"

#include <ctype.h>
#include <locale.h>
#include <stdlib.h>

static bool is_utf8(const char *all, const char *type, const char *language) {
    setenv("LC_ALL", all, 1);
    setenv("LC_CTYPE", type, 1);
    setenv("LANG", language, 1);
    return text_use_utf8();
}

TEST(a_locale_that_is_not_installed_goes_by_its_name) {
    assert_true(is_utf8("", "", "xx_YY.UTF-8"));
    assert_true(is_utf8("", "", "xx_YY.utf8@euro"));
    assert_true(is_utf8("", "UTF-8", "C"));
    assert_false(is_utf8("C", "", "xx_YY.UTF-8"));
    assert_false(is_utf8("POSIX", "UTF-8", ""));
    assert_int_equal(text_width("é古"), 3);
}

/* Only the casing of the real one, which takes seconds to compile and may not be installed. */
static void make_turkish_locale(void) {
    scratch_write("source",
                  "LC_CTYPE\nupper <U0041>..<U005A>;<U0130>\nlower <U0061>..<U007A>;<U0131>\n"
                  "toupper (<U0069>,<U0130>);(<U0131>,<U0049>)\n"
                  "tolower (<U0049>,<U0131>);(<U0130>,<U0069>)\nEND LC_CTYPE\n");
    scratch_write(
        "map", "<code_set_name> UTF-8\n<escape_char> /\n<mb_cur_min> 1\n<mb_cur_max> 6\nCHARMAP\n"
               "<U0000>..<U007F> /x00\n<U0130>..<U0131> /xc4/xb0\nEND CHARMAP\n");
    shell("localedef -c -i ./source -f ./map ./tr_TR.UTF-8");
    setenv("LOCPATH", scratch("").text, 1);
}

TEST(names_ignore_case_in_a_turkish_locale) {
    make_turkish_locale();
    const bool made = setlocale(LC_CTYPE, "tr_TR.UTF-8") != NULL;
    const int folded = tolower('I');
    setlocale(LC_CTYPE, "C.UTF-8");
    const int status = shell("LOCPATH=$LOCPATH:/usr/lib/locale LC_ALL= LC_CTYPE=tr_TR.UTF-8 "
                             "$TERMARIUM run --ticks 1 --size 400x300 "
                             "--set FERTILITY=0.45 --set warm_up=0")
                           ->status;
    unsetenv("LOCPATH");
    if (!made)
        skip();
    assert_int_not_equal(folded, 'i');
    assert_int_equal(status, 0);
}

/* Unicode 15's jellyfish, and a code point that no version has given out. */
#define NEW "\U0001FABC\U0001FAFF"

TEST(a_character_newer_than_the_c_library_is_kept) {
    assert_true(is_utf8("C.UTF-8", "", ""));
    FILE *file = fopen(scratch("out").text, "w");
    assert_non_null(file);
    text_print(file, NEW "\033\xc2\x9b ");
    text_print_xml(file, NEW "\xef\xbf\xbf\xf4\x90\x80\x80");
    cJSON *object = cJSON_CreateObject();
    json_add_text(object, "name", NEW);
    json_print(object, file, "");
    fclose(file);
    const char *text = buffer_text(read_whole(scratch("out").text));
    assert_contains(text, NEW "?? &#129724;&#129791;??");
    assert_contains(text, "?{\"name\":\"" NEW "\"}");
    assert_between(text_width(NEW), 2, 4);
}

TEST(a_name_with_a_new_character_reaches_the_export) {
    scratch_write("places.csv", "name,lat,lon\nA" NEW ",50,1\nB,51,3\n");
    assert_int_equal(shell("$TERMARIUM run slime --food places.csv --ticks 1 --save s && "
                           "$TERMARIUM export network s -o a.svg")
                         ->status,
                     0);
    assert_contains(shell("xmllint --encode UTF-8 a.svg | grep '>A'")->out, "A" NEW);
}
