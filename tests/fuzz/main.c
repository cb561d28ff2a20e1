/* One libFuzzer program for every reader; READER in the environment names which. See `make fuzz`.
 */
#include "support/readers.h"

#include "termarium/store/files.h"

#include <stdlib.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const InputReader *reader;
static FilePath input_path;

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    const char *name = getenv("READER");
    uint32_t index = 0;
    Error error;
    text_use_utf8();
    if (!names_require(NAMES(input_readers, input_reader_count), "READER", name != NULL ? name : "",
                       &index, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    reader = &input_readers[index];
    input_path = path_format("./%s.input", reader->name);
    char *here = realpath(".", NULL);
    setenv("XDG_STATE_HOME", path_format("%s/%s.state", here, reader->name).text, 1);
    free(here);
    /* The last argument is the corpus, unless it is one file to run again. */
    Buffer example = {0};
    reader->make_example(&example);
    file_replace(path_format("%s/example", (*argv)[*argc - 1]).text, &example, NULL, &error);
    buffer_free(&example);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer bytes = {0};
    buffer_add(&bytes, data, size);
    reader->read(&bytes, input_path.text);
    buffer_free(&bytes);
    return 0;
}
