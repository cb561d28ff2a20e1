#include "stage.h"

#include "support.h"

#include "termarium/store/settings/themes.h"

#include <stdlib.h>
#include <string.h>

static void pass_on(void *viewer, const Input *input) {
    viewer_input(viewer, input);
}

Stage *stage_open(World *world, int32_t columns, int32_t rows) {
    Stage *stage = memory_zeroed(1, sizeof *stage);
    const ConfigSchema schema = viewer_config_schema(catalogue);
    Error error;
    config_default(&stage->config, &schema);
    assert_true(config_read(&stage->config, path_config("config.json").text, &schema, &error));
    stage->session = session_create(catalogue, world->engine, stage->config.keeping);
    stage->session->config = &stage->config;
    session_start(stage->session, world, "stage");
    stage->session->news[0] = '\0';
    ViewerSetup setup = {.session = stage->session, .config = &stage->config, .speed = 1};
    assert_true(theme_load(stage->config.theme.text, &setup.theme, &error));
    stage->viewer = viewer_create(&setup, 0);
    stage->decoder = decoder_create(pass_on, stage->viewer);
    stage->options.budget = SIZE_MAX;
    stage->oracle = oracle_open(1, 1);
    stage_resize(stage, columns, rows);
    return stage;
}

void stage_close(Stage *stage) {
    viewer_destroy(stage->viewer);
    session_destroy(stage->session);
    decoder_destroy(stage->decoder);
    encoder_free(&stage->encoder);
    oracle_close(&stage->oracle);
    free(stage);
}

void stage_resize(Stage *stage, int32_t columns, int32_t rows) {
    oracle_close(&stage->oracle);
    stage->oracle = oracle_open(columns, rows);
    viewer_resize(stage->viewer, columns, rows);
    encoder_forget(&stage->encoder);
}

static void draw(Stage *stage) {
    Buffer bytes = {0};
    stage->frame = viewer_render(stage->viewer);
    encoder_encode(&stage->encoder, stage->frame, stage->options, &bytes);
    oracle_feed(&stage->oracle, bytes.bytes, bytes.length);
    stage->frame_bytes = bytes.length;
    buffer_free(&bytes);
}

const char *stage_type(Stage *stage, const char *bytes) {
    decoder_feed(stage->decoder, (const uint8_t *)bytes, strlen(bytes), stage->now);
    decoder_feed(stage->decoder, NULL, 0, stage->now + 1);
    draw(stage);
    return oracle_text(&stage->oracle);
}

const char *stage_play(Stage *stage, uint32_t frames) {
    while (frames-- > 0) {
        stage->now += 1.0 / 32;
        viewer_advance(stage->viewer, stage->now, INFINITY);
        draw(stage);
    }
    return oracle_text(&stage->oracle);
}
