#include "termarium/term/detect.h"
#include "termarium/ui/terminal.h"

#include <stdlib.h>
#include <unistd.h>

/* Last, since term.h defines words such as `columns` as macros. */
#include <curses.h>
#include <term.h>

static int32_t terminfo_colours(void) {
    const char *name = getenv("TERM");
    TERMINAL *current = set_curterm(NULL);
    int found = 0;
    int32_t colours = TERMINFO_MISSING;
    if (name != NULL && name[0] != '\0' && setupterm(name, STDOUT_FILENO, &found) == OK)
        colours = max_i32(tigetnum("colors"), 0);
    TERMINAL *opened = set_curterm(current);
    if (opened != NULL)
        del_curterm(opened);
    return colours;
}

Clues terminal_clues(void) {
    return (Clues){.utf8 = text_use_utf8(), .terminfo_colours = terminfo_colours()};
}
