#pragma once

#include "filaments.h"

#include "termarium/base/engine.h"

typedef struct {
    const Filaments *all;
    const Field *trail;
    uint16_t *to_x, *to_y;          /* may be the filaments' own places */
    const int16_t *urge;            /* NULL if nobody has one */
    float sensor_angle, turn_angle; /* in turns */
    float sensor_distance, step_size;
    uint16_t salt;
} Crawl;

/* Each filament of these blocks senses the trail, turns, and works out its next place. */
typedef void CrawlKernel(const Crawl *crawl, Part blocks);
KERNEL_DECLARE(CrawlKernel, slime_crawl);

/* Every filament adds to the trail under it. */
typedef void DepositKernel(const Filaments *all, Field *trail, uint16_t amount);
KERNEL_DECLARE(DepositKernel, slime_deposit);

/* A band of rows needs this many more as scratch. */
enum { BLUR_ROWS = 4 };

typedef struct {
    Field *trail;
    const Field *walls, *light; /* both NULL on a bare plate */
    Field *rows;
    uint16_t decay, glare;
} Blur;

/* The blur works in place, so every band must note its neighbours' rows before any begins. */
typedef void BlurKernel(const Blur *blur, Part rows);
KERNEL_DECLARE(BlurKernel, slime_blur_prepare);
KERNEL_DECLARE(BlurKernel, slime_blur);
