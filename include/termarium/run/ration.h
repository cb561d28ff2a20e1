#pragma once

/* Keeps a process to a share of one core. It starts as zeroes. */
typedef struct {
    double credit, used, counted;
} CpuRation;

/* How long to rest from `now`, so as to average `percent` of a core; 0 sets no limit. */
double ration_rest(CpuRation *ration, double percent, double now);
