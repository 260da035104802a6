/* The system calls that Swift cannot make: those that are variadic, macros, or hidden from it. */
#include <stdbool.h>
#include <stddef.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/signalfd.h>
#include <sys/types.h>
#include <sys/xattr.h>

pid_t utter_fork(void);

/* Whether this process has no other thread. */
bool utter_has_one_thread(void);

/* Closes this descriptor and all above it. */
void utter_close_from(int descriptor);

/* The name that ps and pkill go by. */
void utter_name_process(const char *name);

/* Has the kernel kill this process when its parent dies. */
void utter_die_with_parent(void);

/* Makes this process the parent of its orphaned descendants. */
void utter_adopt_orphans(void);

/* Accepts a connection that does not block and is not inherited. */
int utter_accept(int listener);

ssize_t utter_send_descriptor(int socket, int descriptor, const void *bytes, size_t count);
ssize_t utter_receive_descriptor(int socket, int *descriptor, void *bytes, size_t capacity);
