#include "values.h"

bool values_read(const Document *document, const cJSON *object, ParamTable table, const char *what,
                 Values *values, Error *error) {
    const cJSON *found[MAX_PARAMS];
    if (!document_members(document, object, param_names(table), what, found, error))
        return false;
    for (uint32_t row = 0; row < table.count; row++) {
        if (found[row] != NULL &&
            !param_parse(&table.rows[row], json_scalar(found[row]).text, &values->at[row], error))
            return document_blame(document, found[row], error);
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
