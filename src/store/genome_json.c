#include "genome_json.h"

#include "termarium/store/saves/zoo.h"

#include <string.h>

cJSON *genome_to_json(const Genome *genome) {
    cJSON *object = cJSON_CreateObject();
    for (uint32_t gene = 0; gene < genome->count; gene++) {
        if (!genome_has(genome, gene))
            continue;
        Label name = genome->names[gene];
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
    cJSON_AddItemToObject(object, "genome", genome_to_json(&specimen->genome));
    return object;
}

void specimen_print(const Specimen *specimen, uint32_t index, uint32_t count, FILE *stream) {
    fputs(index == 0 ? "{\"genomes\":[\n" : "", stream);
    json_print(specimen_to_json(specimen), stream, index + 1 < count ? ",\n" : "\n]}\n");
}
