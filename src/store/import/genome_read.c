#include "store/genome_json.h"

#include "termarium/store/saves/zoo.h"

#include <string.h>
#include <unistd.h>

#define LEAST_RADIUS 1e-3f

enum { MOST_GENES = 4096, MOST_SEGMENTS = 8, FEWEST_ARMS = 3, MOST_ARMS = 6 };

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
    KEY_ID,
    KEY_DESIGNED
};
static const char *const keys[] = {
    "world", "name", "generation", "tick",   "genome",  "genomes", "individuals", "id", "designed",
    "x",     "y",    "width",      "height", "species", "age",     "diet",        "way"};

static uint32_t count_genes(const cJSON *object) {
    uint32_t count = 0;
    for (const cJSON *member = object->child; member != NULL; member = member->next)
        count += cJSON_IsObject(member)  ? (uint32_t)cJSON_GetArraySize(member)
                 : cJSON_IsArray(member) ? 2 * MOST_SEGMENTS
                                         : 1;
    return count;
}

/* NaN if it is no number. */
static float number_in(const cJSON *member) {
    double value = member->valuedouble;
    const bool read = cJSON_IsNumber(member) || text_to_double(json_scalar(member).text, &value);
    return read && fabs(value) < 1e30 ? (float)value : NAN;
}

static void put_gene(Genome *genome, Label name, float value) {
    genome->names[genome->count] = name;
    genome->values[genome->count++] = value;
}

static bool add_gene(const Document *document, const cJSON *group, const cJSON *member,
                     Genome *genome, Error *error) {
    const Label name = group != NULL ? label_format("%s.%s", group->string, member->string)
                                     : label_format("%s", member->string);
    const float value = number_in(member);
    const bool is_symmetry =
        value == 1 || (value >= FEWEST_ARMS && value <= MOST_ARMS && value == floorf(value));
    if (name_starts_with(name.text, SEGMENT_GENES)) {
        error_usage(error, "%s belongs in the list of segments", name.text);
    } else if (name_equal(name.text, "symmetry") && !is_symmetry) {
        error_usage(error, "symmetry is 1 for a chain, or %d to %d arms, not '%s'", FEWEST_ARMS,
                    MOST_ARMS, json_scalar(member).text);
    } else if (isnan(value)) {
        error_usage(error, "the gene %s takes a number, not '%s'", name.text,
                    json_scalar(member).text);
    } else {
        put_gene(genome, name, value);
        return true;
    }
    return document_blame(document, member, error);
}

static bool add_segment(const Document *document, const cJSON *segment, uint32_t number,
                        Genome *genome, Error *error) {
    enum { ORGAN, RADIUS };
    static const char *const parts[] = {"organ", "radius"};
    const cJSON *found[COUNT_OF(parts)] = {0};
    uint32_t organ = 0;
    if (cJSON_IsObject(segment) &&
        !document_members(document, segment, NAMES_OF(parts), "key", found, error))
        return false;
    if (found[ORGAN] == NULL || found[RADIUS] == NULL) {
        error_usage(error, "segment %u needs an \"organ\" and a \"radius\"", number);
        return document_blame(document, segment, error);
    }
    if (!names_require(genome_organs, "organ", json_scalar(found[ORGAN]).text, &organ, error))
        return document_blame(document, found[ORGAN], error);
    if (!(number_in(found[RADIUS]) > LEAST_RADIUS)) {
        error_usage(error, "the radius of segment %u takes a number over %g, not '%s'", number,
                    LEAST_RADIUS, json_scalar(found[RADIUS]).text);
        return document_blame(document, found[RADIUS], error);
    }
    put_gene(genome, label_format(SEGMENT_GENES "%u.organ", number), (float)(organ + 1));
    put_gene(genome, label_format(SEGMENT_GENES "%u.radius", number), number_in(found[RADIUS]));
    return true;
}

static bool add_segments(const Document *document, const cJSON *list, Genome *genome,
                         Error *error) {
    const int count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
    if (count < 1 || count > MOST_SEGMENTS) {
        error_usage(error, "segments takes a list of 1 to %d, each with an organ and a radius",
                    MOST_SEGMENTS);
        return document_blame(document, list, error);
    }
    bool read = true;
    uint32_t number = 0;
    for (const cJSON *segment = list->child; read && segment != NULL; segment = segment->next)
        read = add_segment(document, segment, ++number, genome, error);
    return read;
}

static bool add_member(const Document *document, const cJSON *member, Genome *genome,
                       Error *error) {
    if (name_equal(member->string, "segments"))
        return add_segments(document, member, genome, error);
    if (!cJSON_IsObject(member))
        return add_gene(document, NULL, member, genome, error);
    bool read = true;
    for (const cJSON *inner = member->child; read && inner != NULL; inner = inner->next)
        read = add_gene(document, member, inner, genome, error);
    return read;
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
    bool read = true;
    for (const cJSON *member = object->child; read && member != NULL; member = member->next)
        read = add_member(document, member, genome, error);
    return read;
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
    if (found[KEY_DESIGNED] != NULL)
        specimen->designed = !cJSON_IsFalse(found[KEY_DESIGNED]);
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
