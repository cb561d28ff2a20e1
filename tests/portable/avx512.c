/* Linked with other tests, which take the best instruction set. See checks.mk. */
#include "support/support.h"

TEST(the_tests_beside_this_one_run_the_avx512_kernels) {
    World *world = make_garden(1, "size=400x300 warm_up=0");
    assert_int_equal(world->engine.isa, ISA_AVX512);
    world_destroy(world);
    printf("measured: AVX-512 ran %s\n",
           shell("grep -qw avx512bw /proc/cpuinfo")->status == 0 ? "natively" : "through SIMDe");
}

static uint64_t hash_on(const char *kind, const char *settings, uint64_t seed, Engine engine) {
    World *world = make_world(kind, seed, settings);
    world->engine = engine;
    step_world(world, 20);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

/* No pinned world is large enough for threads, and their sizes are round. */
TEST(odd_sizes_and_threads_give_the_hash_of_the_baseline) {
    static const char *const worlds[][2] = {{"garden", "size=403x307 warm_up=50 pheromones=on"},
                                            {"garden", "size=6505x4705 founders=9500 warm_up=0"},
                                            {"soup", "size=403x327 organisms=37"},
                                            {"soup", "preset=classic organisms=9001"},
                                            {"slime", "size=203x131 agents=1001"},
                                            {"slime", "size=1301x1099 agents=200001"}};
    for (uint32_t index = 0; index < COUNT_OF(worlds); index++) {
        const char *const *world = worlds[index];
        assert_int_equal(hash_on(world[0], world[1], index, (Engine){ISA_AVX512, 3}),
                         hash_on(world[0], world[1], index, (Engine){ISA_BASELINE, 1}));
    }
}
