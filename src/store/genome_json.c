#include "genome_json.h"

#include <string.h>

cJSON *genome_to_json(const Genome *genome) {
    cJSON *object = cJSON_CreateObject();
    for (uint32_t gene = 0; gene < genome->count; gene++) {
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
