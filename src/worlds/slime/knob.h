#include <stdlib.h>
#define KN(n, d)                                                                                   \
    ({                                                                                             \
        static float v_ = -1;                                                                      \
        if (v_ < 0)                                                                                \
            v_ = getenv(#n) ? (float)atof(getenv(#n)) : (float)(d);                                \
        v_;                                                                                        \
    })
