#define _GNU_SOURCE
#include "shims.h"

#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

pid_t utter_fork(void) { return fork(); }

bool utter_has_one_thread(void) {
  /* A folder has two links, and one more for each folder in it. */
  struct stat threads;
  return stat("/proc/self/task", &threads) == 0 && threads.st_nlink == 3;
}

void utter_close_from(int descriptor) {
  if (syscall(SYS_close_range, descriptor, ~0U, 0) == 0) return;
  /* Linux before 5.9 */
  for (long end = sysconf(_SC_OPEN_MAX); descriptor < end; descriptor++) close(descriptor);
}

void utter_name_process(const char *name) { prctl(PR_SET_NAME, name); }

void utter_die_with_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

void utter_adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

int utter_accept(int listener) { return accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC); }

union control {
  struct cmsghdr header;
  char space[CMSG_SPACE(sizeof(int))];
};

ssize_t utter_send_descriptor(int socket, int descriptor, const void *bytes, size_t count) {
  union control control = {.header = {CMSG_LEN(sizeof descriptor), SOL_SOCKET, SCM_RIGHTS}};
  struct iovec body = {(void *)bytes, count};
  struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  memcpy(CMSG_DATA(&control.header), &descriptor, sizeof descriptor);
  return sendmsg(socket, &message, MSG_NOSIGNAL | MSG_DONTWAIT);
}

ssize_t utter_receive_descriptor(int socket, int *descriptor, void *bytes, size_t capacity) {
  union control control;
  struct iovec body = {bytes, capacity};
  struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  ssize_t count = recvmsg(socket, &message, 0);
  *descriptor = -1;
  if (count >= 0 && CMSG_FIRSTHDR(&message)) memcpy(descriptor, CMSG_DATA(&control.header), sizeof *descriptor);
  return count;
}
