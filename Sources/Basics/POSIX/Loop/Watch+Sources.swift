import CShims
import LibC

extension Watch {
  /// Takes these signals as events. Call it before any other thread is started, since a thread that had not blocked
  /// them would take them instead.
  package static func signals(_ numbers: [Int32], on loop: EventLoop, handler: @escaping (Int32) -> Void) throws
    -> Watch
  {
    var set = sigset_t()
    sigemptyset(&set)
    for number in numbers { sigaddset(&set, number) }
    pthread_sigmask(SIG_BLOCK, &set, nil)
    let descriptor = try Descriptor(signalfd(-1, &set, Int32(SFD_CLOEXEC | SFD_NONBLOCK)))
    return Watch(descriptor, on: loop) { _ in
      var information = signalfd_siginfo()
      if read(descriptor.number, &information, MemoryLayout.size(ofValue: information)) > 0 {
        handler(Int32(information.ssi_signo))
      }
    }
  }

  /// Calls the handler when a file is saved, whether in place or by renaming another over it.
  package static func saves(of name: String, in folder: String, on loop: EventLoop, handler: @escaping () -> Void)
    throws -> Watch
  {
    let descriptor = try Descriptor(inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK)))
    guard inotify_add_watch(descriptor.number, folder, UInt32(IN_CLOSE_WRITE | IN_MOVED_TO)) >= 0 else {
      throw SystemError()
    }
    return Watch(descriptor, on: loop) { _ in
      var bytes = [UInt8](repeating: 0, count: .kilobytes(8))
      let count = read(descriptor.number, &bytes, bytes.count)
      // Each record ends with a file's name, and the field before the name ends in a zero byte.
      if bytes.prefix(max(0, count)).split(separator: 0).contains(where: { $0.elementsEqual(name.utf8) }) { handler() }
    }
  }
}
