import CShims
import LibC

/// Wakes another thread. Its descriptor is readable from a ring until it is silenced.
package struct Bell: Sendable {
  package let descriptor: Descriptor

  package init() throws { descriptor = try Descriptor(eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK))) }

  package func ring() { eventfd_write(descriptor.number, 1) }

  package func silence() {
    var count: eventfd_t = 0
    eventfd_read(descriptor.number, &count)
  }
}
