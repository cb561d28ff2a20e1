#include "support/readers.h"
#include "support/support.h"

#include <string.h>

static void mutate(Buffer *bytes, Rng *rng) {
    /* A large input's structure is mostly near its start. */
    const uint32_t span =
        rng_chance(rng, 0.5f) ? min_u32((uint32_t)bytes->length, 2000) : (uint32_t)bytes->length;
    const uint32_t at = rng_below(rng, span);
    switch (rng_below(rng, 8)) {
    case 0:
        buffer_truncate(bytes, at + 1);
        break;
    case 1:
        memmove(bytes->bytes + at, bytes->bytes + at + 1, bytes->length - at);
        break;
    case 2:
    case 3:
        bytes->bytes[at] = bytes->bytes[rng_below(rng, span)];
        break;
    default:
        bytes->bytes[at] = (uint8_t)rng_next(rng);
    }
}

TEST(every_reader_takes_its_example_and_survives_mutations_of_it) {
    const FilePath path = scratch("input");
    for (const InputReader *reader = input_readers; reader < input_readers + input_reader_count;
         reader++) {
        Buffer example = {0};
        reader->make_example(&example);
        if (!reader->read(&example, path.text))
            fail_msg("the %s reader refuses its example", reader->name);
        Rng rng = {7};
        const uint32_t trials = how_many(min_u32(reader->trials, 200), reader->trials);
        uint32_t refused = 0;
        for (uint32_t trial = 0; trial < trials; trial++) {
            Buffer bytes = {0};
            buffer_add(&bytes, example.bytes, example.length);
            for (uint32_t changes = 1 + rng_below(&rng, 2); changes > 0; changes--)
                mutate(&bytes, &rng);
            refused += !reader->read(&bytes, path.text);
            buffer_free(&bytes);
        }
        if (refused <= trials / 10)
            fail_msg("the %s reader refuses only %u", reader->name, refused);
        buffer_free(&example);
    }
}
