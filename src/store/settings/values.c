#include "values.h"

static bool json_has(const cJSON *object, const char *key) {
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member != NULL;
         member = member->next) {
        if (name_equal(member->string, key))
            return true;
    }
    return false;
}

bool values_read(const Document *document, const cJSON *object, ParamTable table, const char *what,
                 Values *values, Error *error) {
    /* Each row answers to its former name only where that is the one used. */
    const char *keys[MAX_PARAMS];
    for (uint32_t row = 0; row < table.count; row++) {
        const char *former = table.rows[row].former_name;
        keys[row] = former != NULL && json_has(object, former) ? former : table.rows[row].name;
    }
    const cJSON *found[MAX_PARAMS];
    if (!document_members(document, object, NAMES(keys, table.count), what, found, error))
        return false;
    for (uint32_t row = 0; row < table.count; row++) {
        double value = 0;
        if (found[row] == NULL)
            continue;
        if (!param_parse(&table.rows[row], json_scalar(found[row]).text, &value, error))
            return document_blame(document, found[row], error);
        param_give(table, row, value, values);
    }
    return true;
}

cJSON *values_write(ParamTable table, const Values *values) {
    cJSON *object = cJSON_CreateObject();
    for (uint32_t row = 0; row < table.count; row++) {
        const Param *param = &table.rows[row];
        const Label text = param_spell(param, values->at[row]);

        if (param_is_worded(param))
            cJSON_AddStringToObject(object, param->name, text.text);
        else
            cJSON_AddRawToObject(object, param->name, text.text);
    }
    return object;
}
