#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "termarium/base/cores.h"

#include "termarium/base/maths.h"
#include "termarium/base/text.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_PROCESSORS = 8192 };

static double cores_in_affinity(void) {
#ifdef __linux__
    cpu_set_t mask[MOST_PROCESSORS / CPU_SETSIZE];
    if (sched_getaffinity(0, sizeof mask, mask) == 0)
        return CPU_COUNT_S(sizeof mask, mask);
#endif
    return (double)sysconf(_SC_NPROCESSORS_ONLN);
}

/* A cluster need not enforce what it grants. */
static double cores_from_slurm(void) {
    const char *text = getenv("SLURM_CPUS_PER_TASK");
    text = text != NULL ? text : getenv("SLURM_CPUS_ON_NODE");
    uint64_t count = 0;
    return text != NULL && text_to_u64(text, &count) && count > 0 ? (double)count : INFINITY;
}

/* Empty if there is no such file. */
static Label first_line(const char *folder, const char *name) {
    FilePath path;
    Label line = {{0}};
    text_format(path.text, sizeof path.text, "%s/%s", folder, name);
    FILE *file = fopen(path.text, "re");
    if (file == NULL)
        return line;
    if (fgets(line.text, sizeof line.text, file) == NULL)
        line.text[0] = '\0';
    fclose(file);
    return line;
}

/* Version 2 spells no limit as "max", and version 1 as -1. */
static double quota_of_group(const char *folder, bool unified) {
    const Label line = unified ? first_line(folder, "cpu.max")
                               : label_format("%s %s", first_line(folder, "cpu.cfs_quota_us").text,
                                              first_line(folder, "cpu.cfs_period_us").text);
    char *rest = NULL;
    const double quota = strtod(line.text, &rest);
    const double period = strtod(rest, NULL);
    return quota > 0 && period > 0 ? quota / period : INFINITY;
}

static bool lists_cpu(char *names) {
    for (const char *name = NULL; (name = strsep(&names, ",\n")) != NULL;) {
        if (strcmp(name, "cpu") == 0)
            return true;
    }
    return false;
}

static FILE *open_own(const char *root, const char *name) {
    FilePath path;
    text_format(path.text, sizeof path.text, "%s/proc/self/%s", root, name);
    return fopen(path.text, "re");
}

/* From lines of ID:CONTROLLERS:PATH. Empty if the process is in no such group. */
static FilePath own_group(const char *root, bool unified) {
    FilePath group = {{0}};
    FILE *file = open_own(root, "cgroup");
    if (file == NULL)
        return group;
    for (FilePath line; fgets(line.text, sizeof line.text, file) != NULL;) {
        char *rest = line.text;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        if (rest != NULL && (unified ? *controllers == '\0' : lists_cpu(controllers)))
            text_format(group.text, sizeof group.text, "%s", strsep(&rest, "\n"));
    }
    fclose(file);
    return group;
}

/* A group is bound by all those above it. A container's mount shows only the part under `top`. */
static double quota_in_mount(const char *root, const char *top, const char *mount, bool unified) {
    const FilePath group = own_group(root, unified);
    const size_t hidden = strcmp(top, "/") == 0 ? 0 : strlen(top);
    if (group.text[0] == '\0' || strncmp(group.text, top, hidden) != 0)
        return INFINITY;
    FilePath folder;
    text_format(folder.text, sizeof folder.text, "%s%s%s", root, mount, group.text + hidden);
    const char *highest = folder.text + strlen(root) + strlen(mount);
    double least = quota_of_group(folder.text, unified);
    for (char *slash = NULL; (slash = strrchr(folder.text, '/')) != NULL && slash >= highest;) {
        *slash = '\0';
        least = fmin(least, quota_of_group(folder.text, unified));
    }
    return least;
}

/* From lines of ID PARENT DEVICE TOP MOUNT ... - TYPE SOURCE OPTIONS. */
static double cores_in_quota(const char *root) {
    double least = INFINITY;
    FILE *file = open_own(root, "mountinfo");
    if (file == NULL)
        return least;
    for (FilePath line; fgets(line.text, sizeof line.text, file) != NULL;) {
        char *type = strstr(line.text, " - cgroup");
        const bool unified = type != NULL && strstr(type, " - cgroup2 ") == type;
        FilePath top;
        FilePath mount;
        if (type != NULL && (unified || lists_cpu(strrchr(type, ' ') + 1)) &&
            sscanf(line.text, "%*s %*s %*s %4095s %4095s", top.text, mount.text) == 2)
            least = fmin(least, quota_in_mount(root, top.text, mount.text, unified));
    }
    fclose(file);
    return least;
}

uint32_t cores_granted(const char *root) {
    /* Rounded up, so that none of a quota goes unused. */
    const double quota = ceil(cores_in_quota(root));
    return (uint32_t)fmax(fmin(fmin(cores_in_affinity(), cores_from_slurm()), quota), 1);
}
