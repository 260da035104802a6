#ifdef __linux__
#include <stddef.h>
#include <sys/random.h>

#pragma GCC visibility push(hidden)

/* For libstdc++, which then always takes its locks. */
char __libc_single_threaded = 0;

/* For expat, which salts its hashes. */
void arc4random_buf(void *bytes, size_t count) { (void)!getrandom(bytes, count, 0); }
#endif
