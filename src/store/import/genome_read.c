#include "store/genome_json.h"

#include "termarium/store/saves/zoo.h"

#include <string.h>
#include <unistd.h>

enum { MOST_GENES = 4096 };

/* A world may export any number of genomes, so only the machine limits a file of them. */
static size_t most_file_bytes(void) {
    const double memory = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    return (size_t)fmin(memory > 0 ? memory / 2 : INFINITY, (double)(SIZE_MAX / 4));
}

/* One set of keys serves a list, a dump, and each genome in either. */
enum {
    KEY_WORLD,
    KEY_NAME,
    KEY_GENERATION,
    KEY_TICK,
    KEY_GENOME,
    KEY_GENOMES,
    KEY_INDIVIDUALS,
    KEY_ID
};
static const char *const keys[] = {"world",   "name",        "generation", "tick", "genome",
                                   "genomes", "individuals", "id",         "x",    "y",
                                   "width",   "height",      "species",    "age",  "diet"};

static uint32_t count_genes(const cJSON *object) {
    uint32_t count = 0;
    for (const cJSON *member = object->child; member != NULL; member = member->next)
        count += cJSON_IsObject(member) ? (uint32_t)cJSON_GetArraySize(member) : 1;
    return count;
}

static bool add_gene(const Document *document, const cJSON *group, const cJSON *member,
                     Genome *genome, Error *error) {
    const Label name = group != NULL ? label_format("%s.%s", group->string, member->string)
                                     : label_format("%s", member->string);
    double value = member->valuedouble;
    if ((!cJSON_IsNumber(member) && !text_to_double(json_scalar(member).text, &value)) ||
        !(fabs(value) < 1e30)) {
        error_usage(error, "the gene %s takes a number, not '%s'", name.text,
                    json_scalar(member).text);
        return document_blame(document, member, error);
    }
    genome->names[genome->count] = name;
    genome->values[genome->count++] = (float)value;
    return true;
}

static bool read_genome(const Document *document, const cJSON *object, Genome *genome,
                        Error *error) {
    if (!document_expect_object(document, object, error))
        return false;
    const uint32_t count = count_genes(object);
    if (count == 0 || count > MOST_GENES) {
        error_usage(error, "a genome has 1 to %d genes", MOST_GENES);
        return document_blame(document, object, error);
    }
    *genome = (Genome){.names = memory_zeroed(count, sizeof(Label)),
                       .values = memory_zeroed(count, sizeof(float))};
    for (const cJSON *member = object->child; member != NULL; member = member->next) {
        if (!cJSON_IsObject(member) && !add_gene(document, NULL, member, genome, error))
            return false;
        for (const cJSON *inner = cJSON_IsObject(member) ? member->child : NULL; inner != NULL;
             inner = inner->next) {
            if (!add_gene(document, member, inner, genome, error))
                return false;
        }
    }
    return true;
}

static bool read_count(const Document *document, const cJSON *value, uint64_t *count,
                       Error *error) {
    if (value == NULL || text_to_u64(json_scalar(value).text, count))
        return true;
    error_usage(error, "%s takes a whole number, not '%s'", value->string, json_scalar(value).text);
    return document_blame(document, value, error);
}

/* What an entry leaves out stays as it is in the specimen. `*genome` is NULL if it has none. */
static bool read_notes(const Document *document, Specimen *specimen, const cJSON **genome,
                       Error *error) {
    const cJSON *found[COUNT_OF(keys)];
    if (!document_members(document, document->root, NAMES_OF(keys), "key", found, error) ||
        !read_count(document, found[KEY_GENERATION], &specimen->generation, error) ||
        !read_count(document, found[KEY_TICK], &specimen->tick, error))
        return false;
    if (found[KEY_WORLD] != NULL)
        specimen->world = json_scalar(found[KEY_WORLD]);
    if (found[KEY_NAME] != NULL || found[KEY_ID] != NULL)
        specimen->name = json_scalar(found[found[KEY_NAME] != NULL ? KEY_NAME : KEY_ID]);
    *genome = found[KEY_GENOME];
    return true;
}

static bool read_entry(const Document *document, Specimen specimen, Specimens *specimens,
                       Error *error) {
    const cJSON *genome = NULL;
    if (!read_notes(document, &specimen, &genome, error))
        return false;
    if (genome != NULL) {
        const bool read = read_genome(document, genome, &specimen.genome, error);
        specimens_add(specimens, specimen);
        return read;
    }
    error_usage(error, "expected a \"genome\", or a list of \"genomes\" that is not empty");
    return document_blame(document, document->root, error);
}

bool genome_file_open(LongList *file, const char *path, Error *error) {
    *file = (LongList){.item.source = path_format("%s", path)};
    return file_read(path, most_file_bytes(), &file->item.text, error) &&
           long_list_parse(file, NAMES(keys + KEY_GENOMES, 2), error);
}

bool genome_file_read(LongList *file, Specimens *specimens, Error *error) {
    Specimen outer = {.name = path_title(file->outer.source.text, ".json")};
    const cJSON *unused = NULL;
    bool read = long_list_has_more(file) ? read_notes(&file->outer, &outer, &unused, error)
                                         : read_entry(&file->outer, outer, specimens, error);
    while (read && long_list_has_more(file))
        read = long_list_next(file, error) && read_entry(&file->item, outer, specimens, error);
    return read;
}

bool specimens_read(const char *path, Specimens *specimens, Error *error) {
    LongList file;
    const bool read =
        genome_file_open(&file, path, error) && genome_file_read(&file, specimens, error);
    long_list_close(&file);
    return read;
}
