#include "claim.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool take(const char **at, const char *words) {
    const bool found = strncmp(*at, words, strlen(words)) == 0;
    *at += found ? strlen(words) : 0;
    return found;
}

static bool take_number(const char **at, double *number) {
    char digits[32] = {0};
    for (size_t count = 0; count + 1 < sizeof digits; ++*at) {
        const bool joins = count > 0 && (**at == ',' || **at == '.') && isdigit((uint8_t)(*at)[1]);
        if (!isdigit((uint8_t) * *at) && !joins)
            break;
        if (**at != ',')
            digits[count++] = **at;
    }
    *number = strtod(digits, NULL);
    return digits[0] != '\0';
}

static bool take_time(const char **at, Time *time) {
    static const struct {
        const char *name;
        uint64_t ticks;
    } units[] = {{" days", MINUTE * 60 * 24},
                 {" day", MINUTE * 60 * 24},
                 {" h", MINUTE * 60},
                 {" min", MINUTE},
                 {" s", MINUTE / 60}};
    const char *next = *at;
    bool found = false;
    time->least = 0;
    for (uint32_t unit = 0; unit < COUNT_OF(units); unit++) {
        const char *end = next;
        double number = 0;
        if (!take_number(&end, &number) || !take(&end, units[unit].name))
            continue;
        time->least += (uint64_t)number * units[unit].ticks;
        *at = end;
        next = text_skip_spaces(end);
        found = true;
    }
    /* Times are rounded down, to a unit that grows with them. */
    time->most = time->least + (time->least >= MINUTE * 60 * 24 ? MINUTE * 60
                                : time->least >= 10 * MINUTE    ? MINUTE
                                                                : MINUTE / 60);
    return found;
}

/* A name has this after it if its line was designed, and only then. */
static bool take_mark(const Ledger *ledger, const char **at, uint64_t species) {
    return take(at, DESIGN_MARK) == ledger_is_designed(ledger, species);
}

/* The longest name that fits and, of those who have borne it, the one last seen. */
static bool take_species(const Ledger *ledger, const char **at, uint64_t *species) {
    size_t longest = 0;
    for (uint32_t id = 1; id < ledger->account_count; id++) {
        const Account *account = &ledger->accounts[id];
        const size_t length = strlen(account->name.text);
        if (length == 0 || length < longest || strncmp(*at, account->name.text, length) != 0 ||
            (length == longest && account->last < ledger->accounts[*species].last))
            continue;
        longest = length;
        *species = id;
    }
    *at += longest;
    return longest > 0 && take_mark(ledger, at, *species);
}

/* Its first letter may be a capital. */
static bool take_one_of(const char **at, const char *const *names, uint32_t count, uint32_t *row) {
    for (uint32_t tried = 0; **at != '\0' && tried < count; tried++) {
        const char *rest = *at + 1;
        if (tolower((uint8_t) * *at) == names[tried][0] && take(&rest, names[tried] + 1)) {
            *at = rest;
            *row = tried;
            return true;
        }
    }
    return false;
}

static bool take_words(const char **at, const char *pattern, Label *words) {
    const Label next = label_format("%.*s", (int)strcspn(pattern, "%"), pattern);
    const char *end = next.text[0] != '\0' ? strstr(*at, next.text) : *at + strcspn(*at, ",.:");
    if (end == NULL || end == *at)
        return false;
    *words = label_format("%.*s", (int)(end - *at), *at);
    *at = end;
    return true;
}

static bool take_field(const Claim *claim, const char **at, const char *code, void *out) {
    switch (*code) {
    case 'n':
        return take_number(at, out);
    case 't':
        return take_time(at, out);
    case 's':
        return take_species(claim->ledger, at, out);
    case 'w':
        return take_one_of(at, ledger_way_names, LEDGER_WAYS, out);
    case 'p':
        return take_one_of(at, ledger_part_names, LEDGER_PARTS, out);
    default:
        return take_words(at, code + 1, out);
    }
}

bool reads(Claim *claim, const char *pattern, ...) {
    va_list outputs;
    va_start(outputs, pattern);
    const char *at = claim->rest;
    bool fits = true;
    for (; fits && *pattern != '\0'; pattern++) {
        if (*pattern == '%' && *++pattern != '%')
            fits = take_field(claim, &at, pattern, va_arg(outputs, void *));
        else
            fits = *at++ == *pattern;
    }
    va_end(outputs);
    claim->rest = fits ? at : claim->rest;
    return fits;
}

void expect(Claim *claim, bool is_true, const char *what) {
    claim->tests++;
    if (!is_true && claim->fault == NULL)
        claim->fault = what;
}

bool time_is(Time time, uint64_t ticks, uint64_t slack) {
    return ticks + slack >= time.least && ticks < time.most + slack;
}

bool rounds_to(double figure, double value, double step) {
    return fabs(figure - value) <= 0.501 * step;
}

static bool is_one_of(const World *world, uint32_t index, Who who, float *genes) {
    ledger_read(world, index, genes);
    return (who.way == EVERYONE || ledger_way_of(world, index) == who.way) &&
           (who.species == NOBODY ||
            world->kind->individual(world, index).species == who.species) &&
           (ledger_parts_in(world, genes) & (who.with | who.without)) == who.with;
}

/* With `traits`, only those who have exactly these. */
static uint32_t count_like(const World *world, Who who, const float *traits) {
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    uint32_t count = 0;
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        bool counts = is_one_of(world, index, who, genes);
        for (uint32_t trait = 0; traits != NULL && trait < world_traits(world).count; trait++)
            counts &= genes[trait] == traits[trait];
        count += counts;
    }
    free(genes);
    return count;
}

uint32_t count_living(const Claim *claim, Who who) {
    return count_like(claim->world, who, NULL);
}

void expect_pictured(Claim *claim, Who who) {
    const Milestone *told = claim->told;
    if (claim->world->kind->portraits == NULL)
        return;
    const float *picture = told->traits[max_u32(told->pictures, 1) - 1];
    expect(claim, told->pictures > 0 && count_like(claim->world, who, picture) > 0,
           "the picture is of none of them");
    expect(claim, ledger_is_built_for(claim->world, picture, who.way),
           "the picture lacks the organ of its way of life");
}

static bool is_logged(const Claim *claim, uint64_t within, const char *words) {
    const uint64_t tick = claim->told->tick;
    for (const char *line = buffer_text(&claim->world->log); *line != '\0';
         line += text_line_length(line)) {
        char *rest = NULL;
        const uint64_t then = strtoull(line, &rest, 10);
        const char *end = rest + 1;
        if (then <= tick && then + within >= tick && take(&end, words) && isspace((uint8_t)*end))
            return true;
    }
    return false;
}

static void check_each_setting(Claim *claim, uint64_t within) {
    Label name;
    while (reads(claim, "%q to ", &name)) {
        const int length = (int)strcspn(claim->rest, " ,");
        expect(claim,
               is_logged(claim, within,
                         sentence_format("set %s %.*s", name.text, length, claim->rest).text),
               "that control was not set so");
        claim->rest += length;
        if (reads(claim, " and more") || !(reads(claim, ", ") || reads(claim, " and ")))
            break;
    }
}

void check_settings(Claim *claim) {
    if (reads(claim, ". You had set "))
        check_each_setting(claim, 60 * MINUTE);
}

bool check_deeds(Claim *claim) {
    const WorldKind *kind = claim->world->kind;
    uint64_t species = NOBODY;
    if (!reads(claim, "You "))
        return false;
    if (reads(claim, "set ")) {
        check_each_setting(claim, 5 * MINUTE);
    } else if (reads(claim, "release ")) {
        species = claim->told->species;
        const Species *released = lineage_find(&claim->world->lineage, species);
        expect(claim, released != NULL && take(&claim->rest, species_name(released).text),
               "another species was released");
        expect(claim, take_mark(claim->ledger, &claim->rest, species), "it is wrongly marked");
        expect(claim, is_logged(claim, 0, "release"), "nothing was released");
    } else if (reads(claim, "take everyone out")) {
        expect(claim, is_logged(claim, 0, "clear"), "nobody was taken out");
    }
    for (const Tool *tool = kind->tools; tool < kind->tools + kind->tool_count; tool++) {
        if (tool->deed != NULL && take(&claim->rest, tool->deed))
            expect(claim, is_logged(claim, 0, tool->name), "that tool was not used");
    }
    return true;
}
