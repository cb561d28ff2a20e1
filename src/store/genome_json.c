#include "genome_json.h"

#include "termarium/store/saves/zoo.h"

#include <string.h>

static const char *const organs[] = {"mouth", "sieve", "leaf",  "jaw",   "claw", "sucker",
                                     "fin",   "plate", "spine", "sting", "eye"};
const Names genome_organs = {organs, COUNT_OF(organs), sizeof *organs};

static void add_segment(cJSON *genome, float organ, float radius) {
    if (!(organ >= 1 && organ <= (float)genome_organs.count))
        return;
    cJSON *list = cJSON_GetObjectItemCaseSensitive(genome, "segments");
    cJSON *segment = cJSON_CreateObject();
    json_add_text(segment, "organ", organs[(uint32_t)organ - 1]);
    json_add_float(segment, "radius", radius);
    cJSON_AddItemToArray(list != NULL ? list : cJSON_AddArrayToObject(genome, "segments"), segment);
}

cJSON *genome_to_json(const Genome *genome) {
    cJSON *object = cJSON_CreateObject();
    for (uint32_t gene = 0; gene < genome->count; gene++) {
        if (!genome_has(genome, gene))
            continue;
        Label name = genome->names[gene];
        if (strncmp(name.text, SEGMENT_GENES, strlen(SEGMENT_GENES)) == 0) {
            if (++gene < genome->count)
                add_segment(object, genome->values[gene - 1], genome->values[gene]);
            continue;
        }
        char *dot = strchr(name.text, '.');
        cJSON *group = object;
        if (dot != NULL) {
            *dot = '\0';
            group = cJSON_GetObjectItemCaseSensitive(object, name.text);
            if (group == NULL)
                group = cJSON_AddObjectToObject(object, name.text);
        }
        json_add_float(group, dot != NULL ? dot + 1 : name.text, genome->values[gene]);
    }
    return object;
}

cJSON *specimen_to_json(const Specimen *specimen) {
    cJSON *object = cJSON_CreateObject();
    json_add_text(object, "name", specimen->name.text);
    json_add_text(object, "world", specimen->world.text);
    json_add_integer(object, "generation", specimen->generation);
    json_add_integer(object, "tick", specimen->tick);
    if (specimen->designed)
        cJSON_AddTrueToObject(object, "designed");
    cJSON_AddItemToObject(object, "genome", genome_to_json(&specimen->genome));
    return object;
}

void specimen_print(const Specimen *specimen, uint32_t index, uint32_t count, FILE *stream) {
    fputs(index == 0 ? "{\"genomes\":[\n" : "", stream);
    json_print(specimen_to_json(specimen), stream, index + 1 < count ? ",\n" : "\n]}\n");
}
