PREFIX ?= /usr/local
UTTER := .build/release/utter
# Only their static forms are in this folder, so the linker takes those.
STATIC := .build/static
STATIC_LIBRARIES := yaml expat pcre2-8 utf8proc sonic speexdsp opus ogg stdc++
FOLDING := $(shell command -v ld.lld >/dev/null && echo -Xswiftc -use-ld=lld -Xlinker --icf=all \
	-Xlinker --script=$(CURDIR)/Config/no-unwinding.ld)
# Once `make dist` has fetched an old glibc, the program is linked against that.
OLD_GLIBC := $(foreach root,$(wildcard $(CURDIR)/.build/old-glibc/*/sysroot),\
	-Xswiftc -Xclang-linker -Xswiftc --sysroot=$(root) -Xswiftc -Xclang-linker -Xswiftc --gcc-toolchain=/usr \
	-Xswiftc -L$(root)/../../lib -Xlinker --allow-shlib-undefined)
# With the runtime linked in, the binary needs no toolchain. With its symbols bound at the start, no worker of the
# engine has to look one up. It exports nothing and throws no C++ exception, and the tables for those take 3 MB.
# It looks for no library in its own folder, which may be one that others can write to.
RELEASE_FLAGS := -c release --product utter --static-swift-stdlib --disable-local-rpath \
	-Xswiftc -L$(CURDIR)/$(STATIC) $(FOLDING) $(OLD_GLIBC) \
	-Xlinker -znow -Xlinker --no-export-dynamic -Xlinker --no-eh-frame-hdr
SWIFT_TEST = swift test --disable-xctest $(SWIFT_FLAGS)
PYTEST := UTTER=$(CURDIR)/.build/debug/utter /usr/bin/python3 -m pytest -q -p no:cacheprovider
WEB_TOOLS := UTTER=$(CURDIR)/.build/debug/utter Scripts/web-tools
RUNNER := .build/runner/lib/node_modules/playwright/cli.js
SOUND_SERVERS := pulseaudio pulseaudio-utils libasound2-plugins pipewire pipewire-bin pipewire-alsa wireplumber \
	libpipewire-0.3-0 libpipewire-0.3-modules libspa-0.2-modules libwireplumber-0.4-0
SPEECH_DISPATCHER := speech-dispatcher speech-dispatcher-espeak-ng speech-dispatcher-audio-plugins
INSTALLED := bin/utter share/man/man1/utter.1 share/bash-completion/completions/utter \
	share/zsh/site-functions/_utter share/fish/vendor_completions.d/utter.fish \
	lib/systemd/user/utter.service lib/systemd/user/utter.socket lib/systemd/user/utter-ssip.socket \
	share/utter share/doc/utter

.PHONY: build cldr run test test-heavy test-web test-desktop test-piper test-dist desktop-packages api lint install uninstall deb dist bench soak fuzz sanitize packages clean

build: packages
	@mkdir -p $(STATIC) && for name in $(STATIC_LIBRARIES); do \
		archive=$$(cc -print-file-name=lib$$name.a); [ ! -f "$$archive" ] || ln -sf "$$archive" $(STATIC); done
	swift build $(RELEASE_FLAGS) $(SWIFT_FLAGS)

run: build
	@Scripts/demo $(UTTER)

test: packages
	@Scripts/need-packages python3-pytest python3-jsonschema python3-yaml
	$(SWIFT_TEST) --skip HeavyTests
	$(PYTEST) Examples/Harness Tests/Tools --ignore Tests/Tools/heavy
	.build/debug/utter check Examples/Screens Examples/Pages Examples/CashMachine Examples/checkout.jsonl

# What is slow, or needs a browser, other shells or a server.
test-heavy: packages
	@Scripts/need-packages python3-pytest python3-jsonschema chromium tmux zsh fish man-db unicode-cldr-core
	@Scripts/unpack-packages .build/servers $(SOUND_SERVERS) systemd
	Scripts/with-unpacked .build/servers $(SWIFT_TEST) --filter HeavyTests
	$(PYTEST) Tests/Tools/heavy

# Live pages and the clients' examples, in real Chromium.
test-web: packages
	swift build --product utter $(SWIFT_FLAGS)
	@Scripts/fetch-runner
	PYTHONPATH=Benchmarks $(WEB_TOOLS) pytest -q -p no:cacheprovider -p no:asyncio -n 3 Tests/Web
	$(WEB_TOOLS) pytest -q -p no:cacheprovider -p no:asyncio Clients/pytest/example
	$(WEB_TOOLS) node --test Clients/playwright/example/shop.test.js
	$(WEB_TOOLS) node $(RUNNER) test --config Clients/playwright/example --output .build/test-results

# GTK, Qt and Firefox, Orca and Speech Dispatcher's other clients, on a private desktop.
test-desktop: packages desktop-packages
	@Scripts/need-packages python3-pytest chromium
	swift build --product utter $(SWIFT_FLAGS)
	PYTHONPATH=Benchmarks:Clients/pytest Scripts/with-unpacked .build/desktop env $(PYTEST) Tests/Desktop

# The natural voice, with the makers' program and a real model.
test-piper: packages
	@Scripts/need-packages python3-pytest
	swift build --product utter $(SWIFT_FLAGS)
	Scripts/with-piper env $(PYTEST) Tests/Piper

# What `make dist` writes, as a user gets it.
test-dist: dist
	@Scripts/need-packages python3-pytest python3-yaml python3-venv bubblewrap chromium chromium-driver
	@command -v npm >/dev/null || Scripts/need-packages npm
	$(PYTEST) Tests/Packages

api: packages
	@Scripts/need-packages jq
	Scripts/check-api

# Renews what the languages take from Unicode's CLDR.
cldr:
	@Scripts/need-packages python3 unicode-cldr-core
	/usr/bin/python3 -B Scripts/cldr/generate.py Config/cldr

lint:
	swift format lint --strict --recursive --parallel Package.swift Plugins Sources Tests Fuzz/*.swift Examples
	@Scripts/lint-python
	@Scripts/lint-javascript

install: build
	Scripts/install $(UTTER) "$(DESTDIR)" "$(PREFIX)"

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -rf $(INSTALLED)

deb: build
	@Scripts/need-packages dpkg-dev
	Scripts/make-deb $(UTTER) .

dist:
	@Scripts/need-packages dpkg-dev binutils jq python3-pip python3-setuptools python3-wheel
	@Scripts/fetch-old-glibc .build/old-glibc
	$(MAKE) build
	Scripts/make-dist $(UTTER) dist

bench: build desktop-packages
	@Scripts/need-packages python3 jq espeak-ng chromium
	@Scripts/unpack-packages .build/peers $(SPEECH_DISPATCHER) $(SOUND_SERVERS)
	Scripts/with-unpacked .build/peers python3 Benchmarks/latency.py $(UTTER)
	Scripts/with-unpacked .build/peers python3 Benchmarks/pipewire.py $(UTTER)
	Scripts/with-unpacked .build/desktop python3 Benchmarks/orca.py $(UTTER)
	Scripts/with-unpacked .build/desktop python3 Benchmarks/keys.py $(UTTER)
	Scripts/with-unpacked .build/desktop python3 Benchmarks/apps.py $(UTTER)
	Scripts/with-piper python3 Benchmarks/voices.py $(UTTER)
	python3 Benchmarks/stalls.py $(UTTER)
	python3 Benchmarks/throughput.py $(UTTER)
	python3 Benchmarks/pages.py $(UTTER)
	Scripts/web-tools python3 Benchmarks/updates.py $(UTTER)
	@Scripts/fetch-runner
	UTTER=$(UTTER) Scripts/web-tools node $(RUNNER) test --config Benchmarks/runner --output .build/test-results
	python3 Benchmarks/idle.py $(UTTER)
	python3 Benchmarks/durations.py $(UTTER)

soak: build desktop-packages
	@Scripts/need-packages python3 chromium
	Scripts/with-unpacked .build/desktop python3 Benchmarks/soak.py $(UTTER)

fuzz: packages
	Fuzz/run

# The daemon's tests, with both the tests and the daemon under the thread sanitizer. One is left out, since its text
# does not crash eSpeak NG there.
sanitize: packages
	TSAN_OPTIONS="suppressions=$(CURDIR)/Tests/thread-sanitizer.txt halt_on_error=1" \
		swift test --disable-xctest --sanitize thread --scratch-path .build/sanitize --skip textThatCrashesTheEngine \
		--filter 'DaemonTests|FaultTests|EndToEndTests.(SSIP|Kiosk|Piper)Tests'

packages:
	@Scripts/need-packages libespeak-ng-dev libasound2-dev libyaml-dev libedit-dev libexpat1-dev \
		libpcre2-dev libutf8proc-dev libspeexdsp-dev libsonic-dev libopus-dev libogg-dev libsystemd-dev

desktop-packages:
	@Scripts/need-packages xvfb openbox xdotool dbus at-spi2-core procps python3-pyatspi gir1.2-gtk-3.0 gir1.2-wnck-3.0 \
		gsettings-desktop-schemas gir1.2-gtk-4.0 python3-pyqt6 firefox-esr
	@Scripts/unpack-packages .build/desktop orca python3-speechd libspeechd2 $(SPEECH_DISPATCHER)

clean:
	rm -rf .build dist *.deb
