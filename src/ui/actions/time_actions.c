/* Actions that go to another moment of the run. */
#include "actions.h"

#define USUAL_REPLAY "10s"

/* As on the command line, or with spaces, as the screen shows times. */
static bool read_ticks(const char *text, uint64_t *ticks, Error *error) {
    Sentence joined = {{0}};
    while (*text != '\0')
        text_append(joined.text, sizeof joined.text, "%s", text_next_word(&text).text);
    return ticks_take(&(const char *){joined.text}, "", ticks, error);
}

bool do_rewind(Ui *ui, const char *argument, Error *error) {
    const uint64_t now = ui->world->tick;
    const uint64_t present = session_present(ui->session).tick;
    const bool backwards = *argument == '-';
    uint64_t ticks = 0;
    if (!read_ticks(argument + backwards, &ticks, error))
        return false;
    const uint64_t target = !backwards ? ticks : ticks < now ? now - ticks : 0;
    if (session_rewind(ui->session, (Moment){target, 0}, error))
        return true;
    if (target > present)
        text_append(error->message, sizeof error->message, "; :skip runs ahead");
    return false;
}

bool do_replay(Ui *ui, const char *argument, Error *error) {
    uint64_t ticks = 0;
    return read_ticks(*argument != '\0' ? argument : USUAL_REPLAY, &ticks, error) &&
           session_rerun(ui->session, ticks, error);
}

bool do_present(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    return session_return(ui->session, error);
}

bool do_skip(Ui *ui, const char *argument, Error *error) {
    uint64_t ticks = 0;
    return read_ticks(argument, &ticks, error) &&
           (ticks > 0 || error_usage(error, "skip takes at least one tick")) &&
           session_skip(ui->session, ticks, error);
}
