#include "audit.h"

#include "claim.h"

#include <stdlib.h>
#include <string.h>

#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

enum { LARGE_SPECIES = 50 };

struct Audit {
    Ledger ledger;
    Era *eras; /* every one that there has been, as it was before any grouping */
    uint32_t era_count, era_room;
    Verdict verdict;
    Buffer faults, figures;
};

Audit *audit_open(const World *world) {
    Audit *audit = memory_zeroed(1, sizeof *audit);
    audit->ledger = ledger_open(world);
    return audit;
}

const char *audit_try(const Audit *audit, const World *world, const Milestone *milestone) {
    const Ledger *ledger = &audit->ledger;
    Claim claim = {world,
                   ledger,
                   milestone,
                   ledger_look(ledger, milestone->tick),
                   ledger_look(ledger, milestone->from),
                   .rest = milestone->text};
    const bool known = check_deeds(&claim) || check_numbers(&claim) || check_bodies(&claim) ||
                       check_species(&claim) || check_other_worlds(&claim);
    expect(&claim, known && claim.tests > 0 && *claim.rest == '\0', "it cannot be checked");
    return claim.fault;
}

const char *audit_try_era(const Audit *audit, const World *world, const Era *era) {
    return era_fault(world, &audit->ledger, era, false);
}

static void note(Audit *audit, const World *world, const char *text, const char *fault) {
    if (fault == NULL)
        return;
    audit->verdict.faults++;
    buffer_format(&audit->faults, "false: %s %s at %s: \"%s\": %s\n", world->kind->name,
                  label_count(world->seed).text, label_time_and_tick(world->tick).text, text,
                  fault);
}

/* The user's deeds are done between ticks, so they have the last one's number. */
static void check_milestones(Audit *audit, const World *world) {
    const Milestones all = story_milestones(world);
    for (uint32_t row = all.count; row-- > 0 && all.items[row].tick + 1 >= world->tick;) {
        const Milestone *milestone = &all.items[row];
        if (milestone->tick + (milestone->kind == MILESTONE_DEED) != world->tick)
            continue;
        audit->verdict.milestones++;
        note(audit, world, milestone->text, audit_try(audit, world, milestone));
    }
}

/* "Velarix" for the age of Velarix. A name that the user gave later is not known here. */
static bool is_brief_for(const char *brief, size_t length, const Era *era) {
    const bool has_article = strncmp(brief, "the ", strlen("the ")) == 0;
    const size_t skipped = has_article ? strlen("the ") : 0;
    return text_ends_with(era->name.text,
                          label_format(" %.*s", (int)(length - skipped), brief + skipped).text);
}

static const char *group_fault(const Audit *audit, const Era *group) {
    const Era *first = audit->eras;
    while (first + 1 < audit->eras + audit->era_count && first->from < group->from)
        first++;
    const Era *last = first + group->ages - 1;
    if (last >= audit->eras + audit->era_count || first->from != group->from ||
        last->to != group->to)
        return "it does not span that many eras";
    const Label opening = label_format("The %s ages from ", label_count(group->ages).text);
    if (strncmp(group->name.text, opening.text, strlen(opening.text)) != 0)
        return "its eras are miscounted";
    const char *from = group->name.text + strlen(opening.text);
    const char *to = strstr(from, " to ");
    const size_t length = to != NULL ? (size_t)(to - from) : strlen(from) - strlen(" and back");
    return is_brief_for(from, length, first) &&
                   (to != NULL ? is_brief_for(to + 4, strlen(to + 4), last)
                               : is_brief_for(from, length, last))
               ? NULL
               : "it began or ended with another era";
}

/* It may leave its ordinal out. */
static const char *ordinal_fault(const Audit *audit, const Era *era) {
    static const char *const ordinals[] = {"",      "second", "third",   "fourth",
                                           "fifth", "sixth",  "seventh", "eighth"};
    const char *bare = era_bare_name(era);
    uint32_t earlier = 0;
    for (const Era *other = audit->eras; other < era; other++)
        earlier += strcmp(era_bare_name(other), bare) == 0;
    const bool has_ordinal = bare != era->name.text + strlen("The ");
    return !has_ordinal || (earlier < COUNT_OF(ordinals) &&
                            strcmp(era->name.text,
                                   label_format("The %s %s", ordinals[earlier], bare).text) == 0)
               ? NULL
               : "its ordinal is wrong";
}

static void begin_era(Audit *audit, const World *world, const Eras *eras) {
    const Era *latest = &eras->items[eras->count - 1];
    if (audit->era_count > 0) {
        Era *ended = &audit->eras[audit->era_count - 1];
        ended->to = latest->from;
        note(audit, world, ended->name.text, era_fault(world, &audit->ledger, ended, false));
    }
    audit->eras = memory_reserved(audit->eras, &audit->era_room, audit->era_count + 1, sizeof(Era));
    audit->eras[audit->era_count++] = *latest;
    note(audit, world, latest->name.text, ordinal_fault(audit, &audit->eras[audit->era_count - 1]));
    for (const Era *era = eras->items; era < latest; era++) {
        if (era->ages > 1)
            note(audit, world, era->name.text, group_fault(audit, era));
    }
}

static void check_eras(Audit *audit, const World *world) {
    const Eras eras = story_eras(world);
    const Era *latest = &eras.items[eras.count - 1];
    if (audit->era_count == 0 || audit->eras[audit->era_count - 1].from != latest->from)
        begin_era(audit, world, &eras);
    audit->eras[audit->era_count - 1] = *latest;
    if (world->tick % HOUR == 0)
        note(audit, world, latest->name.text, era_fault(world, &audit->ledger, latest, true));
}

/* Of the day just ended, as the story then reads. */
static void weigh_day(Audit *audit, const World *world) {
    const Milestones all = story_milestones(world);
    uint32_t kinds[MILESTONE_KIND_COUNT] = {0};
    uint32_t count = 0;
    uint32_t commonest = 0;
    for (const Milestone *one = all.items; one < all.items + all.count; one++) {
        const uint32_t kind = one->kind == MILESTONE_FALL ? MILESTONE_DYNASTY : one->kind;
        if (one->tick + DAY <= world->tick)
            continue;
        count++;
        commonest = ++kinds[kind] > kinds[commonest] ? kind : commonest;
    }
    const double share = (double)kinds[commonest] / max_u32(count, 1);
    if (world->tick > DAY)
        audit->verdict.greatest_share = fmax(audit->verdict.greatest_share, share);
    buffer_format(&audit->figures, "measured: %s %s, day %u: %u milestones, %.0f%% of them %s\n",
                  world->kind->name, label_count(world->seed).text, (uint32_t)(world->tick / DAY),
                  count, 100 * share, milestone_kinds[commonest]);
}

void audit_look(Audit *audit, const World *world) {
    ledger_keep(&audit->ledger, world);
    check_milestones(audit, world);
    if (world->tick == 1 || world->tick % LOOK_INTERVAL == 0)
        check_eras(audit, world);
    if (world->tick % DAY == 0)
        weigh_day(audit, world);
}

static int ascending(const void *left, const void *right) {
    return (*(const uint64_t *)left > *(const uint64_t *)right) -
           (*(const uint64_t *)left < *(const uint64_t *)right);
}

static void weigh_lives(const Ledger *ledger, Verdict *verdict) {
    uint64_t *lives = memory_zeroed(ledger->account_count + 1, sizeof *lives);
    uint32_t count = 0;
    for (uint32_t id = 0; id < ledger->account_count; id++) {
        if (ledger->accounts[id].peak >= LARGE_SPECIES)
            lives[count++] = ledger->accounts[id].last - ledger->accounts[id].first;
    }
    qsort(lives, count, sizeof *lives, ascending);
    verdict->large_species = count;
    const uint64_t middle_two = lives[(max_u32(count, 1) - 1) / 2] + lives[count / 2];
    verdict->median_life = (double)middle_two / (2 * HOUR);
    free(lives);
}

Verdict audit_close(Audit *audit, const World *world, bool prints) {
    const Era *latest = &audit->eras[audit->era_count - 1];
    note(audit, world, latest->name.text, era_fault(world, &audit->ledger, latest, true));
    Verdict verdict = audit->verdict;
    verdict.eras = audit->era_count;
    weigh_lives(&audit->ledger, &verdict);
    buffer_format(&audit->figures,
                  "measured: %s %s: %u false among %u milestones and %u eras; %u species reached "
                  "%d members, with a median life of %.1f h\n",
                  world->kind->name, label_count(world->seed).text, verdict.faults,
                  verdict.milestones, verdict.eras, verdict.large_species, LARGE_SPECIES,
                  verdict.median_life);
    printf("%s%s", buffer_text(&audit->faults), prints ? buffer_text(&audit->figures) : "");
    buffer_free(&audit->faults);
    buffer_free(&audit->figures);
    ledger_free(&audit->ledger);
    free(audit->eras);
    free(audit);
    return verdict;
}
