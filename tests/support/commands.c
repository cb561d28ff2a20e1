#include "commands.h"

const Outcome *succeed(const char *line) {
    const Outcome *outcome = shell("%s", line);
    if (outcome->status != 0)
        fail_msg("status %d from %s\n%s%s", outcome->status, line, outcome->out, outcome->err);
    return outcome;
}

/* Debian's packages are for its own Python, which need not be the first on the path. */
void check_in_python(const char *program) {
    scratch_write("check.py", program);
    succeed("PATH=/usr/bin:$PATH python3 check.py");
}
