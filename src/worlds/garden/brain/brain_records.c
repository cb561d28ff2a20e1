/*
 * Brains in a save. Values are stored creature by creature, with a record that names them, so a
 * brain may gain senses, units and outputs: what an older save lacks is zero.
 */
#include "brain_records.h"

#include <stdlib.h>
#include <string.h>

/* The slots of a bank that are stored, and their names, one a line. */
typedef struct {
    uint32_t count;
    uint16_t slots[MAX_SYNAPSES];
    Buffer names;
} Layout;

static void add_slot(Layout *layout, uint32_t slot, Label name) {
    layout->slots[layout->count++] = (uint16_t)slot;
    if (name.text[0] != '\0')
        buffer_format(&layout->names, "%s\n", name.text);
}

/* Where a name's line stands among the lines, or -1. */
static int32_t line_of(const char *lines, const char *name, size_t length) {
    for (int32_t line = 0; *lines != '\0'; line++, lines = strchr(lines, '\n') + 1) {
        if (strncmp(lines, name, length) == 0 && lines[length] == '\n')
            return line;
    }
    return -1;
}

/* Makes the layout the save's own. */
static void follow_names(Layout *layout, const char *stored, const char *record, Archive *archive) {
    const Layout own = *layout;
    for (layout->count = 0; *stored != '\0';) {
        const size_t length = strcspn(stored, "\n");
        const int32_t line = line_of(buffer_text(&own.names), stored, length);
        if (!archive_check(archive, line >= 0 && layout->count < own.count, record,
                           "names a part that brains lack here; a newer termarium may have them"))
            return;
        layout->slots[layout->count++] = own.slots[line];
        stored += length + (stored[length] != '\0');
    }
}

static void visit_names(Layout *layout, const char *record, Archive *archive) {
    Buffer stored = {0};
    /* The first release named nothing, and had only the meadow's brains, which never change. */
    const bool named = archive_has(archive, record);
    archive->unhashed = true;
    if (named)
        archive_buffer(archive, record, archive_reading(archive) ? &stored : &layout->names);
    archive->unhashed = false;
    const char *names = buffer_text(named ? &stored : &layout->names);
    if (archive_reading(archive) && strcmp(names, buffer_text(&layout->names)) != 0)
        follow_names(layout, names, record, archive);
    buffer_free(&stored);
    buffer_free(&layout->names);
}

static void visit_bank(Bank bank, uint32_t count, Layout *layout, RecordSpec spec,
                       Archive *archive) {
    visit_names(layout, label_format("%s_named", spec.name).text, archive);
    const size_t total = (size_t)count * layout->count;
    if (!archive_holds(archive, spec.name, total))
        return;
    int16_t *plain = memory_zeroed(total, sizeof *plain);
    const bool reading = archive_reading(archive);
    if (reading)
        archive_values(archive, spec, plain, total);
    uint32_t offsets[MAX_SYNAPSES];
    const uint32_t slots = layout->count;
    for (uint32_t index = 0; index < slots; index++)
        offsets[index] = (uint32_t)bank_offset(layout->slots[index]);
    for (uint32_t creature = 0; creature < count; creature++) {
        int16_t *row = bank_row(bank, creature);
        int16_t *values = plain + (size_t)creature * slots;
        for (uint32_t index = 0; reading && index < slots; index++)
            row[offsets[index]] = values[index];
        for (uint32_t index = 0; !reading && index < slots; index++)
            values[index] = row[offsets[index]];
    }
    if (!reading)
        archive_values(archive, spec, plain, total);
    free(plain);
}

void brains_visit(const BrainShape *shape, Bank weights, Bank signals, uint32_t count,
                  Archive *archive) {
    Layout layout = {0};
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++) {
        const Synapse synapse = shape->synapses[gene];
        add_slot(&layout, synapse.weight,
                 archive->only_hashing ? (Label){""} : brain_synapse_name(shape, synapse));
    }
    const double weight_limit = WEIGHT_LIMIT * WEIGHT_ONE;
    visit_bank(weights, count, &layout,
               (RecordSpec){"weights", VALUE_I16, -weight_limit, weight_limit}, archive);

    layout.count = 0;
    for (uint32_t slot = 0; slot < brain_end(shape); slot++) {
        if (slot < shape->sense_count || slot >= shape->hidden.first_unit)
            add_slot(&layout, slot, brain_signal_name(shape, slot));
    }
    const double signal_limit = SIGNAL_LIMIT * SIGNAL_ONE;
    visit_bank(signals, count, &layout,
               (RecordSpec){"signals", VALUE_I16, -signal_limit, signal_limit}, archive);
}
