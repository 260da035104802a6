/// The suites that `make test` leaves to `make test-heavy`: they are slow, or need a server or another shell.
enum HeavyTests {}
