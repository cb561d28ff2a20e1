/* What Debian's libgomp.a and libsixel.a ask of glibc and musl lacks. See static.mk. */
#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

long __sysconf(int name) {
    return sysconf(name);
}

/* Since glibc 2.38. They differ from the usual ones only in reading 0b as binary. */
long __isoc23_strtol(const char *text, char **end, int base) {
    return strtol(text, end, base);
}

unsigned long __isoc23_strtoul(const char *text, char **end, int base) {
    return strtoul(text, end, base);
}

unsigned long long __isoc23_strtoull(const char *text, char **end, int base) {
    return strtoull(text, end, base);
}

/* Only for binding threads, which base/engine.c refuses. */
int pthread_attr_setaffinity_np(pthread_attr_t *attributes, size_t size, const void *cores) {
    return ENOSYS;
}

void *__memcpy_chk(void *to, const void *from, size_t length, size_t room) {
    if (length > room)
        abort();
    return memcpy(to, from, length);
}

int __sprintf_chk(char *to, int level, size_t room, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(to, room, format, arguments);
    va_end(arguments);
    if (length >= 0 && (size_t)length >= room)
        abort();
    return length;
}
