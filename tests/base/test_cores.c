#include "support/support.h"

#include "termarium/base/cores.h"
#include "termarium/base/engine.h"
#include "termarium/lab/pool.h"

#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#ifdef __linux__

static uint32_t affinity;

/* Stands in for the kernel's, with every other processor of a larger machine. */
int sched_getaffinity(pid_t process, size_t size, uint8_t *mask);
int sched_getaffinity(pid_t process, size_t size, uint8_t *mask) {
    (void)process;
    memset(mask, 0, size);
    for (uint32_t core = 0; core < affinity; core++)
        mask[core / 4] |= (uint8_t)(1 << 2 * (core % 4));
    return 0;
}

static void start_machine(uint32_t cores, const char *groups, const char *mounts) {
    affinity = cores;
    unsetenv("SLURM_CPUS_PER_TASK");
    unsetenv("SLURM_CPUS_ON_NODE");
    shell("mkdir -p proc/self two/job/step one/job set/job");
    scratch_write("proc/self/cgroup", groups);
    scratch_write("proc/self/mountinfo", mounts);
}

static uint32_t granted(void) {
    return cores_granted(scratch(".").text);
}

TEST(any_number_of_cores_is_counted_from_the_affinity) {
    static const uint32_t counts[] = {1, 2, 63, 64, 65, 96, 1500};
    for (uint32_t index = 0; index < COUNT_OF(counts); index++) {
        start_machine(counts[index], "", "");
        assert_int_equal(granted(), counts[index]);
        uint32_t jobs = 0;
        Launch *launch = memory_zeroed(1, sizeof *launch);
        Options *options = memory_zeroed(1, sizeof *options);
        launch->options = options;
        assert_true(launch_jobs(launch, &jobs, &(Error){0}));
        assert_int_equal(jobs, min_u32(cores_granted(""), POOL_MOST_JOBS));
        free(options);
        free(launch);
    }
}

TEST(the_least_quota_of_a_unified_group_and_those_above_it_holds) {
    start_machine(96, "0::/job/step\n",
                  "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
                  "30 22 0:26 / /two rw shared:4 - cgroup2 cgroup2 rw,nsdelegate\n");
    scratch_write("two/job/step/cpu.max", "max 100000\n");
    assert_int_equal(granted(), 96);
    scratch_write("two/job/cpu.max", "7000000 100000\n");
    assert_int_equal(granted(), 70);
    scratch_write("two/job/step/cpu.max", "125000 50000\n");
    assert_int_equal(granted(), 3);
    scratch_write("two/cpu.max", "20000 100000\n");
    assert_int_equal(granted(), 1);
}

TEST(a_first_version_quota_is_read_from_the_cpu_controller_alone) {
    start_machine(8, "5:cpuset:/other\n4:cpu,cpuacct:/job\n0::/\n",
                  "31 22 0:27 / /set rw - cgroup cgroup rw,cpuset\n"
                  "32 22 0:28 / /one rw - cgroup cgroup rw,cpu,cpuacct\n");
    shell("for group in one one/job set/job; do echo 100000 >$group/cpu.cfs_period_us; done;"
          "echo -1 >one/cpu.cfs_quota_us; echo 100000 >set/job/cpu.cfs_quota_us");
    assert_int_equal(granted(), 8);
    scratch_write("one/job/cpu.cfs_quota_us", "400000\n");
    assert_int_equal(granted(), 4);
    affinity = 2;
    assert_int_equal(granted(), 2);
}

TEST(a_container_sees_its_own_group_at_the_top_of_the_mount) {
    start_machine(8, "4:cpu:/docker/ab12\n", "32 22 0:28 /docker/ab12 /one ro - cgroup none cpu\n");
    scratch_write("one/cpu.cfs_period_us", "100000\n");
    scratch_write("one/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(granted(), 2);
    scratch_write("proc/self/cgroup", "4:cpu:/d\n");
    assert_int_equal(granted(), 8);
}

TEST(what_slurm_grants_holds_even_where_nothing_enforces_it) {
    start_machine(128, "", "");
    setenv("SLURM_CPUS_ON_NODE", "80", true);
    assert_int_equal(granted(), 80);
    setenv("SLURM_CPUS_PER_TASK", "4", true);
    assert_int_equal(granted(), 4);
    setenv("SLURM_CPUS_PER_TASK", "many", true);
    assert_int_equal(granted(), 128);
}

#define SWEEP "$TERMARIUM sweep --preset meadow --size 160x160 --set warm_up=0 --replicates 4 "

TEST(openmp_settings_neither_pin_a_sweep_nor_change_its_jobs) {
    static const char *const settings[] = {"OMP_PROC_BIND=true", "OMP_PLACES=cores",
                                           "OMP_PLACES={0}", "GOMP_CPU_AFFINITY=0",
                                           "OMP_NUM_THREADS=1"};
    const Label jobs = json_value(shell(SWEEP "--ticks 1 --json -o /dev/null")->out, "jobs");
    const Label cores = label_format("%s", shell("grep Cpus_allowed_list /proc/self/status")->out);
    for (uint32_t index = 0; index < COUNT_OF(settings); index++) {
        const Outcome *outcome =
            shell("env '%s' " SWEEP "--ticks 1 --json -o /dev/null", settings[index]);
        assert_string_equal(json_value(outcome->out, "jobs").text, jobs.text);
        /* Opening the pipe waits until the sweep has started. */
        outcome = shell("rm -f rows; mkfifo rows; env '%s' " SWEEP "--ticks 1d -o rows & "
                        "exec 3<rows; grep Cpus_allowed_list /proc/$!/status; kill $!; wait",
                        settings[index]);
        assert_string_equal(outcome->out, cores.text);
    }
}

#endif

TEST(threads_are_set_aside_while_they_lose_time_but_not_for_one_stall) {
    Teamwork account = {0};
    for (uint32_t round = 0; round < 1000; round++)
        teamwork_note(&account, 0.002, round, round + (round == 500 ? 0.03 : 0.001));
    assert_true(account.alone_until == 0);
    uint32_t round = 1000;
    for (; round < 2000 && account.alone_until == 0; round++)
        teamwork_note(&account, 0.002, round, round + 0.008);
    assert_between(round, 1002, 1020);
    assert_between(account.alone_until, round - 1, round);
}
