#include "silence.h"

#include "termarium/base/names.h"

#include <inttypes.h>
#include <string.h>

static bool covers(const Silence *silence, Synapse link) {
    return silence->from == link.from && (silence->to == EVERY_LISTENER || silence->to == link.to);
}

static bool locate(Silence *silence, const Creatures *all) {
    for (uint32_t tries = 0; tries < all->count; tries++) {
        const uint32_t index = (silence->index + tries) % all->count;
        if (all->id[index] == silence->id) {
            silence->index = index;
            return true;
        }
    }
    return false;
}

static void forget_the_dead(Silences *silences, const Creatures *all) {
    uint32_t kept = 0;
    for (uint32_t row = 0; row < silences->count; row++) {
        if (locate(&silences->rows[row], all))
            silences->rows[kept++] = silences->rows[row];
    }
    silences->count = kept;
}

void silences_impose(Silences *silences, const BrainShape *shape, const Creatures *creatures) {
    forget_the_dead(silences, creatures);
    for (Silence *silence = silences->rows; silence < silences->rows + silences->count; silence++) {
        for (uint32_t link = 0, held = 0; link < shape->synapse_count; link++) {
            if (!covers(silence, shape->synapses[link]))
                continue;
            int16_t *weight =
                bank_at(creatures->weights, silence->index, shape->synapses[link].weight);
            silence->held[held++] = *weight;
            *weight = 0;
        }
    }
}

/* Last first, since two of them may cover one link. */
void silences_lift(const Silences *silences, const BrainShape *shape, const Creatures *creatures) {
    for (uint32_t row = silences->count; row-- > 0;) {
        const Silence *silence = &silences->rows[row];
        for (uint32_t link = 0, held = 0; link < shape->synapse_count; link++) {
            if (covers(silence, shape->synapses[link]))
                *bank_at(creatures->weights, silence->index, shape->synapses[link].weight) =
                    silence->held[held++];
        }
    }
}

bool silences_touch(const Silences *silences, uint64_t id) {
    for (uint32_t row = 0; row < silences->count; row++) {
        if (silences->rows[row].id == id)
            return true;
    }
    return false;
}

bool silences_cut(const Silences *silences, uint64_t id, Synapse link) {
    for (uint32_t row = 0; row < silences->count; row++) {
        if (silences->rows[row].id == id && covers(&silences->rows[row], link))
            return true;
    }
    return false;
}

static Label name_of(const Silence *silence, const BrainShape *shape) {
    return silence->to == EVERY_LISTENER
               ? brain_signal_name(shape, silence->from)
               : brain_synapse_name(shape, (Synapse){silence->from, silence->to, 0});
}

/* Among the slots from `first` up to `end`, without the bias. */
static bool read_neuron(const BrainShape *shape, uint32_t first, uint32_t end, const char *what,
                        const char *name, uint16_t *slot, Error *error) {
    NameList names = {0};
    uint16_t slots[MAX_SIGNALS] = {0};
    for (uint32_t each = first; each < end; each++) {
        if (each < shape->sense_count || each >= shape->hidden.first_unit) {
            slots[names.count] = (uint16_t)each;
            name_list_add(&names, brain_signal_name(shape, each).text);
        }
    }
    uint32_t found = 0;
    const bool known = names_require(name_list_names(&names), what, name, &found, error);
    name_list_free(&names);
    *slot = slots[found];
    return known;
}

static bool read_name(const BrainShape *shape, Label name, Silence *silence, Error *error) {
    char *dot = strchr(name.text, '.');
    silence->to = EVERY_LISTENER;
    if (dot != NULL) {
        *dot = '\0';
        if (!read_neuron(shape, shape->hidden.first_unit, brain_end(shape), "act or unit",
                         name.text, &silence->to, error))
            return false;
    }
    return read_neuron(shape, 0, shape->output.first_unit, "sense or unit",
                       dot != NULL ? dot + 1 : name.text, &silence->from, error);
}

static bool read_id(Label word, uint64_t *id, Error *error) {
    return (word.text[0] == '#' && text_to_u64(word.text + 1, id)) ||
           error_usage(error, "expected a creature's number, such as #3, not '%s'", word.text);
}

static bool cuts_anything(const Silence *silence, const BrainShape *shape, const Creatures *all) {
    for (const Synapse *link = shape->synapses; link < shape->synapses + shape->synapse_count;
         link++) {
        if (covers(silence, *link) && *bank_at(all->weights, silence->index, link->weight) != 0)
            return true;
    }
    return false;
}

/* Refuses a change that would change nothing, so that the opposite command undoes it exactly. */
static bool change_one(Silences *silences, const BrainShape *shape, Silence silence, bool silent,
                       Error *error) {
    Silence *end = silences->rows + silences->count;
    Silence *row = silences->rows;
    while (row < end &&
           (row->id != silence.id || row->from != silence.from || row->to != silence.to))
        row++;
    if (silent == (row < end))
        return error_usage(error, "%s is %s silenced in #%" PRIu64, name_of(&silence, shape).text,
                           silent ? "already" : "not", silence.id);
    if (silent && silences->count == MAX_SILENCES)
        return error_usage(error, "at most %d senses and links can be silenced at once",
                           MAX_SILENCES);
    if (silent)
        *end = silence;
    else
        memmove(row, row + 1, (size_t)(end - row - 1) * sizeof *row);
    silences->count = silent ? silences->count + 1 : silences->count - 1;
    return true;
}

bool silences_change(Silences *silences, const BrainShape *shape, const Creatures *creatures,
                     const char *text, bool silent, Error *error) {
    Silence silence = {0};
    if (!read_id(text_next_word(&text), &silence.id, error))
        return false;
    if (!locate(&silence, creatures))
        return error_usage(error, "no creature #%" PRIu64 " is alive", silence.id);
    if (*text == '\0')
        return error_usage(error, "name a sense, such as food_left, or a link, as turn.food_left");
    Silences changed = *silences;
    forget_the_dead(&changed, creatures);
    while (*text != '\0') {
        if (!read_name(shape, text_next_word(&text), &silence, error))
            return false;
        if (silent && !cuts_anything(&silence, shape, creatures))
            return error_usage(error, "#%" PRIu64 " has no link %s%s", silence.id,
                               silence.to == EVERY_LISTENER ? "from " : "",
                               name_of(&silence, shape).text);
        if (!change_one(&changed, shape, silence, silent, error))
            return false;
    }
    *silences = changed;
    return true;
}

/* As "#ID NAME " for each: by name, so that brains may gain senses. With none, there is no record.
 */
void silences_visit(Silences *silences, const BrainShape *shape, Archive *archive) {
    archive->section = "creature";
    if (archive_reading(archive) ? !archive_has(archive, "silenced") : silences->count == 0)
        return;
    Buffer words = {0};
    for (const Silence *row = silences->rows; row < silences->rows + silences->count; row++)
        buffer_format(&words, "#%" PRIu64 " %s ", row->id, name_of(row, shape).text);
    archive_buffer(archive, "silenced", &words);
    for (const char *text = buffer_text(&words);
         archive_reading(archive) && !archive->failed && *text != '\0';) {
        Silence silence = {0};
        Error unused;
        archive_check(archive,
                      read_id(text_next_word(&text), &silence.id, &unused) &&
                          read_name(shape, text_next_word(&text), &silence, &unused) &&
                          change_one(silences, shape, silence, true, &unused),
                      "silenced", "is not a list of creatures and their senses or links");
    }
    buffer_free(&words);
}
