import CShims
import LibC

/// Wakes another thread. Its descriptor is readable from `wake` until `reset`.
package struct Waker: Sendable {
  package let descriptor: Descriptor

  package init() throws { descriptor = try Descriptor(eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK))) }

  package func wake() { eventfd_write(descriptor.number, 1) }

  package func reset() {
    var count: eventfd_t = 0
    eventfd_read(descriptor.number, &count)
  }
}
