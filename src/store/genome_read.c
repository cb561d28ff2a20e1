#include "genome_json.h"

#include "termarium/store/zoo.h"

#include <string.h>

enum { MOST_GENES = 4096 };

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
static const char *const keys[] = {"world",       "name", "generation", "tick", "genome", "genomes",
                                   "individuals", "id",   "x",          "y",    "width",  "height"};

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
    *genome = (Genome){0, memory_zeroed(count, sizeof(Label)), memory_zeroed(count, sizeof(float))};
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

/* What an entry leaves out it takes from `outer`, the file round it. */
static bool read_entry(const Document *document, const cJSON *entry, Specimen outer,
                       Specimens *specimens, Error *error) {
    const cJSON *found[COUNT_OF(keys)];
    if (!document_members(document, entry, NAMES_OF(keys), "key", found, error) ||
        !read_count(document, found[KEY_GENERATION], &outer.generation, error) ||
        !read_count(document, found[KEY_TICK], &outer.tick, error))
        return false;
    if (found[KEY_WORLD] != NULL)
        outer.world = json_scalar(found[KEY_WORLD]);
    if (found[KEY_NAME] != NULL || found[KEY_ID] != NULL)
        outer.name = json_scalar(found[found[KEY_NAME] != NULL ? KEY_NAME : KEY_ID]);
    const cJSON *list = found[KEY_GENOMES] != NULL ? found[KEY_GENOMES] : found[KEY_INDIVIDUALS];
    if (entry == document->root && cJSON_IsArray(list) && list->child != NULL) {
        for (const cJSON *item = list->child; item != NULL; item = item->next) {
            if (!read_entry(document, item, outer, specimens, error))
                return false;
        }
        return true;
    }
    if (found[KEY_GENOME] != NULL && specimens->count < MOST_SPECIMENS)
        return read_genome(document, found[KEY_GENOME], &specimens_add(specimens, outer)->genome,
                           error);
    if (found[KEY_GENOME] != NULL)
        error_usage(error, "over the limit of %d genomes", MOST_SPECIMENS);
    else
        error_usage(error, "expected a \"genome\", or a list of \"genomes\" that is not empty");
    return document_blame(document, entry, error);
}

bool specimens_read(const char *path, Specimens *specimens, Error *error) {
    Document document;
    const bool read = document_read(&document, path, error) &&
                      read_entry(&document, document.root,
                                 (Specimen){.name = path_title(path, ".json")}, specimens, error);
    document_close(&document);
    return read;
}
