/* Which column labels the places, where no title says: the one whose words differ most. */
#include "places_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CANDIDATES = 128 };

struct Candidate {
    Label title;
    Label values[POLLED_PLACES];
};

/* Figures, links and prose differ in every row too. Codes do, and serve for want of words. */
static uint32_t worth_as_label(const char *value) {
    uint32_t letters = 0;
    uint32_t digits = 0;
    uint32_t capitals = 0;
    for (const unsigned char *at = (const unsigned char *)value; *at != '\0'; at++) {
        letters += *at >= 0x80 || isalpha(*at);
        digits += isdigit(*at) != 0;
        capitals += *at >= 'A' && *at <= 'Z';
    }
    if (letters == 0 || strstr(value, "://") != NULL)
        return 0;
    const bool code = 2 * digits >= letters || capitals == letters;
    return code || strlen(value) + 4 >= sizeof(Label) ? 1 : 3;
}

void label_poll_offer(LabelPoll *poll, uint32_t place, const char *title, const char *value) {
    if (poll->candidates == NULL)
        poll->candidates = memory_zeroed(MOST_CANDIDATES, sizeof(Candidate));
    const Label key = label_format("%s", title);
    uint32_t index = 0;
    while (index < poll->count && strcmp(poll->candidates[index].title.text, key.text) != 0)
        index++;
    if (index == MOST_CANDIDATES || worth_as_label(value) == 0)
        return;
    poll->count += index == poll->count;
    poll->candidates[index].title = key;
    poll->candidates[index].values[place] = label_format("%s", value);
}

static bool says_name(const Candidate *candidate) {
    return title_guess(candidate->title.text).column == COLUMN_NAME;
}

/* 0 for one that gives several places all the same label. */
static uint32_t score_of(const Candidate *candidate, uint32_t count) {
    uint32_t score = 0;
    uint32_t kinds = 0;
    for (uint32_t place = 0; place < count; place++) {
        const char *value = candidate->values[place].text;
        uint32_t first = 0;
        while (strcmp(candidate->values[first].text, value) != 0)
            first++;
        score += first == place ? worth_as_label(value) : 0;
        kinds += first == place;
    }
    return kinds > 1 || count == 1 ? score * (says_name(candidate) ? 4 : 1) : 0;
}

bool label_poll_close(LabelPoll *poll, PlaceRow *rows, uint32_t count) {
    bool named = false;
    for (uint32_t place = 0; place < count; place++)
        named |= rows[place].name.text[0] != '\0';
    const Candidate *best = NULL;
    uint32_t best_score = 0;
    for (uint32_t index = 0; index < poll->count; index++) {
        const Candidate *candidate = &poll->candidates[index];
        const uint32_t score = !named || says_name(candidate) ? score_of(candidate, count) : 0;
        best = score > best_score ? candidate : best;
        best_score = score > best_score ? score : best_score;
    }
    for (uint32_t place = 0; best != NULL && place < count; place++) {
        if (rows[place].name.text[0] == '\0')
            rows[place].name = best->values[place];
    }
    const bool guessed = best != NULL && !says_name(best);
    const Label chosen = best != NULL ? best->title : (Label){""};
    free(poll->candidates);
    *poll = (LabelPoll){.closed = true, .chosen = chosen};
    return guessed;
}
