/* What a second viewer is asked. */
#include "cli/cli.h"

#include "termarium/base/clock.h"
#include "termarium/term/tty.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OTHERS = 5 };

typedef struct {
    RunInfo others[MOST_OTHERS];
    uint32_t count;
    char answer; /* 't', 'n', 'q' or a digit; 0 until there is one */
} Offer;

static void gather_others(Offer *offer, const Launch *launch) {
    uint32_t count = 0;
    RunInfo *runs = runs_list(&count);
    for (const RunInfo *run = runs; run < runs + count && offer->count < MOST_OTHERS; run++) {
        if (run->holder != HOLDER_VIEWER &&
            (launch->options->word_count == 0 ||
             name_equal(run->summary.world.text, launch->kind->name)))
            offer->others[offer->count++] = *run;
    }
    free(runs);
}

static void on_input(void *context, const Input *input) {
    Offer *offer = context;
    const char *key = input->name.text;
    if (input->type != INPUT_KEY || offer->answer != 0)
        return;
    if (strcmp(key, "Esc") == 0 || strcmp(key, "Ctrl-c") == 0)
        offer->answer = 'q';
    else if (strlen(key) == 1 &&
             (strchr("tnq", *key) != NULL || (uint32_t)(*key - '1') < offer->count))
        offer->answer = *key;
}

static void show(Tty *tty, const Offer *offer, const char *name) {
    char *text = NULL;
    size_t length = 0;
    FILE *page = open_memstream(&text, &length);
    fputs("\033[2J\033[H\r\n  '", page);
    text_print(page, name);
    fputs(
        "' is open in another terminal.\r\n\r\n  \033[1mt\033[0m  take it over, and close it there"
        "\r\n  \033[1mn\033[0m  start a new run\r\n",
        page);
    for (uint32_t index = 0; index < offer->count; index++) {
        const RunInfo *run = &offer->others[index];
        fprintf(page, "  \033[1m%u\033[0m  ", index + 1);
        text_print(page,
                   sentence_format("open '%s' (%s, %s)", run->name.text, run->summary.world.text,
                                   label_time(run->summary.tick).text)
                       .text);
        fputs("\r\n", page);
    }
    fputs("  \033[1mq\033[0m  quit\r\n", page);
    fclose(page);
    tty_send(tty, text);
    free(text);
}

/* A script that has set a time limit is not kept waiting for longer than that. */
static double deadline_of(const Options *options) {
    double seconds = INFINITY;
    if (option_given(options, OPT_TIME_LIMIT))
        duration_parse(options->value[OPT_TIME_LIMIT], &seconds, &(Error){0});
    return clock_now() + seconds;
}

static void ask(Offer *offer, const char *name, double deadline) {
    Tty *tty = tty_open(on_input, offer, &(Error){0});
    if (tty == NULL)
        return;
    for (TtyEvents events = {.resized = true};
         offer->answer == 0 && !events.terminate && !events.lost && clock_now() < deadline;) {
        if (events.resized)
            show(tty, offer, name);
        events = tty_wait(tty, deadline);
    }
    tty_close(tty);
    tty_release_signals();
}

bool offer_open(const Launch *launch, Session *session, Label *name, Error *error) {
    if (session_open(session, name->text, error))
        return true;
    if (!launch->watched || option_given(launch->options, OPT_BACKGROUND) ||
        run_holder(name->text) != HOLDER_VIEWER)
        return false;
    Offer offer = {0};
    gather_others(&offer, launch);
    ask(&offer, name->text, deadline_of(launch->options));
    if (offer.answer == 't')
        return session_seize(session, name->text, error);
    if (offer.answer == 0 || offer.answer == 'q')
        return false;
    *name = offer.answer == 'n' ? (Label){{0}} : offer.others[offer.answer - '1'].name;
    return offer.answer == 'n' || session_open(session, name->text, error);
}
