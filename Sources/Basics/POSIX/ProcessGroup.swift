import CShims
import LibC

/// A child process, and all that it starts. A group of their own lets them be ended whole, and keeps a terminal's
/// signals from them. Letting go of it ends them.
package final class ProcessGroup {
  private var leader: pid_t?

  /// `arguments` start with the program's name. The child has `descriptors` by these numbers, and /dev/null for each
  /// standard stream that is not among them.
  package init(
    _ path: String, arguments: [String], environment: [String: String], descriptors: [Int32: Descriptor]
  ) throws(SystemError) {
    utter_adopt_orphans()
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    // Each goes by way of a number that none is to have, so that placing one cannot close another.
    let firstFree = (descriptors.keys.max() ?? STDERR_FILENO) + 1
    var copies: [Descriptor] = []
    defer { withExtendedLifetime(copies) {} }
    for (number, descriptor) in descriptors {
      let copy = try Descriptor(fcntl(descriptor.number, F_DUPFD_CLOEXEC, firstFree))
      posix_spawn_file_actions_adddup2(&actions, copy.number, number)
      copies.append(copy)
    }
    for standard in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where descriptors[standard] == nil {
      posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0)
    }

    var attributes = posix_spawnattr_t()
    var noSignals = sigset_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK))

    let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
    let words = arguments.map { strdup($0) } + [nil]
    defer { for string in variables + words { free(string) } }

    var id: pid_t = 0
    let failure = posix_spawn(&id, path, &actions, &attributes, words, variables)
    guard failure == 0 else { throw SystemError(failure) }
    leader = id
  }

  /// A copy of this process that runs `body`, which spares it the loading of a program. It has `descriptor` by that
  /// number, /dev/null for its standard streams, and nothing else. It is `nil` once there are threads, whose locks the
  /// copy could never take.
  package init?(keeping descriptor: Descriptor, as number: Int32, running body: () -> Never) {
    guard utter_has_one_thread() else { return nil }
    utter_adopt_orphans()
    let id = utter_fork()
    guard id >= 0 else { return nil }
    // Parent and child both set the group, since either may run first. In the child, 0 means itself.
    setpgid(id, id)
    leader = id
    guard id == 0 else { return }

    var noSignals = sigset_t()
    sigprocmask(SIG_SETMASK, &noSignals, nil)
    dup2(descriptor.number, number)
    let nowhere = open("/dev/null", O_RDWR)
    for standard in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] { dup2(nowhere, standard) }
    utter_close_from(number + 1)
    body()
  }

  deinit { end() }

  /// Kills the group, and returns once all its processes are gone.
  package func end() {
    // The leader has not been waited for, so its id cannot have passed to another process.
    guard let id = leader.take() else { return }
    kill(-id, SIGKILL)
    while waitpid(-id, nil, 0) > 0 || errno == EINTR {}
  }
}
