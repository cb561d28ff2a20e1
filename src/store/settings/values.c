#include "values.h"

bool values_read(const Document *document, const cJSON *object, ParamTable table, const char *what,
                 Values *values, Error *error) {
    const char *keys[2 * MAX_PARAMS];
    const uint32_t count = table.count + table.retired_count;
    for (uint32_t row = 0; row < count; row++)
        keys[row] =
            row < table.count ? table.rows[row].name : table.retired[row - table.count].name;
    const cJSON *found[COUNT_OF(keys)];
    if (!document_members(document, object, NAMES(keys, count), what, found, error))
        return false;
    for (uint32_t row = 0; row < count; row++) {
        double value = 0;
        if (found[row] == NULL ||
            param_pass_over(table, keys[row], json_scalar(found[row]).text, values))
            continue;
        if (!param_parse(&table.rows[row], json_scalar(found[row]).text, &value, error))
            return document_blame(document, found[row], error);
        param_give(values, row, value);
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
