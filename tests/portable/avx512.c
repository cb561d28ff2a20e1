/* Linked with other tests, which take the best instruction set. See checks.mk. */
#include "support/support.h"

TEST(the_tests_beside_this_one_run_the_avx512_kernels) {
    World *world = make_garden(1, "size=400x300 warm_up=0");
    assert_int_equal(world->engine.isa, ISA_AVX512);
    world_destroy(world);
    printf("measured: AVX-512 ran %s\n",
           shell("grep -qw avx512bw /proc/cpuinfo")->status == 0 ? "natively" : "through SIMDe");
}
