#include "genome_text.h"

#include "termarium/base/json.h"

#include <stdlib.h>
#include <string.h>

/* Relatives share most of their values, and printing a float is the slowest part. */
enum { MEMO_BITS = 16 };

typedef struct {
    uint32_t bits;
    uint8_t length; /* 0 if unused */
    char text[19];
} Spelling;

/* "h1.bias" is the key "bias" in the group "h1". */
typedef struct {
    uint32_t gene;
    uint32_t group; /* its first gene */
    Label opening, key;
    size_t key_length;
} Entry;

struct GenomeWriter {
    const Genome *genome;
    Entry *entries; /* by group */
    Buffer text;
    Spelling memo[1 << MEMO_BITS];
};

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    return a->group != b->group ? (int)a->group - (int)b->group : (int)a->gene - (int)b->gene;
}

GenomeWriter *genome_writer_create(const Genome *genome) {
    GenomeWriter *writer = memory_zeroed(1, sizeof *writer);
    Entry *entries = memory_zeroed(genome->count, sizeof *entries);
    for (uint32_t gene = 0; gene < genome->count; gene++) {
        const char *name = genome->names[gene].text;
        const char *dot = strchr(name, '.');
        Entry *entry = &entries[gene];
        *entry = (Entry){gene, gene, .key = label_format("\"%s\":", dot != NULL ? dot + 1 : name)};
        entry->key_length = strlen(entry->key.text);
        if (dot == NULL)
            continue;
        entry->opening = label_format("\"%.*s\":{", (int)(dot - name), name);
        for (entry->group = 0;
             strcmp(entries[entry->group].opening.text, entry->opening.text) != 0;)
            entry->group++;
    }
    qsort(entries, genome->count, sizeof *entries, compare_entries);
    writer->genome = genome;
    writer->entries = entries;
    return writer;
}

void genome_writer_destroy(GenomeWriter *writer) {
    buffer_free(&writer->text);
    free(writer->entries);
    free(writer);
}

static const Spelling *spell(GenomeWriter *writer, float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    Spelling *spelling = &writer->memo[rng_mix(bits) >> (64 - MEMO_BITS)];
    if (spelling->length == 0 || spelling->bits != bits) {
        const Label text = json_float(value);
        *spelling = (Spelling){.bits = bits, .length = (uint8_t)strlen(text.text)};
        memcpy(spelling->text, text.text, spelling->length);
    }
    return spelling;
}

static void close_group(const Entry *last, Buffer *text) {
    if (last != NULL && last->opening.text[0] != '\0')
        buffer_add_text(text, "}");
}

const char *genome_writer_text(GenomeWriter *writer) {
    const Genome *genome = writer->genome;
    Buffer *text = &writer->text;
    const Entry *last = NULL;
    buffer_truncate(text, 0);
    buffer_add_text(text, "{");
    for (const Entry *entry = writer->entries; entry < writer->entries + genome->count; entry++) {
        if (!genome_has(genome, entry->gene))
            continue;
        const bool opens = last == NULL || entry->group != last->group;
        if (opens)
            close_group(last, text);
        if (last != NULL)
            *buffer_extend(text, 1) = ',';
        if (opens)
            buffer_add_text(text, entry->opening.text);
        const Spelling *spelling = spell(writer, genome->values[entry->gene]);
        buffer_add(text, entry->key.text, entry->key_length);
        buffer_add(text, spelling->text, spelling->length);
        last = entry;
    }
    close_group(last, text);
    buffer_add_text(text, "}");
    return buffer_text(text);
}
