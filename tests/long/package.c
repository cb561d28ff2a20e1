/* The Debian package that `make deb` makes. */
#include "support/support.h"

#define PACKAGE "\"$(dirname \"$TERMARIUM\")\"/termarium_" TERMARIUM_VERSION "_*.deb"

TEST(lintian_finds_no_fault) {
    const Outcome *outcome = shell("lintian --display-info --fail-on error,warning,info " PACKAGE);
    assert_string_equal(outcome->out, "");
    assert_int_equal(outcome->status, 0);
}

TEST(its_files_match_their_sums_and_its_program_reaches_the_usual_hash) {
    assert_int_equal(shell("dpkg-deb --raw-extract " PACKAGE
                           " root && cd root && md5sum --quiet -c DEBIAN/md5sums")
                         ->status,
                     0);
    static const char run[] = "run --seed 31 --ticks 600 --json --png a.png --dump a.json";
    const Label hash = json_value(shell("$TERMARIUM %s", run)->out, "hash");
    assert_string_equal(json_value(shell("root/usr/bin/termarium %s", run)->out, "hash").text,
                        hash.text);
}
