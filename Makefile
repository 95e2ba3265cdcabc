# Short ways into CMake. Each target first installs the packages that it needs.

PREFIX ?= /usr/local
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
CMAKE_OPTIONS ?=
# OFF leaves out the club, and the libraries that only it needs.
export HOSTING ?=
SANITIZERS ?= address,undefined
SOAK_SEEDS ?= 50
TUNE ?= classic G,O 1000 3000
FUZZ_SECONDS ?= 60
FUZZ_TARGETS ?= move position record keys visitor engine
MAKEFLAGS += --no-print-directory

# $(call build,JOBS FOR SET-UP,DIRECTORY,CMAKE OPTIONS,TARGETS)
define build
	@packaging/set-up.sh build $(1)
	@cmake -B $(2) --log-level=WARNING $(3) $(if $(HOSTING),-DSTERNHALMA_HOSTING=$(HOSTING)) $(CMAKE_OPTIONS) >/dev/null
	@cmake --build $(2) -j $(JOBS) --target $(4)
endef

.PHONY: all play test test-current separate sanitize soak lint format languages fuzz bench weights tune chances picture puzzles install package clean
.NOTPARALLEL:

all:
	$(call build,,build,,sternhalma)

play: all
	@build/sternhalma

test:
	$(call build,test,build,,all)
	@cd build && ctest -j $$(($(JOBS) + 1)) --output-on-failure --no-tests=error

test-current:
	@packaging/set-up.sh test
	@tests/current-systems.sh build/current $(JOBS)

separate:
	@packaging/set-up.sh build
	@JOBS=$(JOBS) tests/lint/separate.sh

comma := ,
SANITIZED = build/sanitize-$(subst $(comma),-,$(SANITIZERS))

sanitize: export LSAN_OPTIONS = suppressions='$(CURDIR)/tests/support/leaks.supp':print_suppressions=0
sanitize:
	$(call build,test,$(SANITIZED),-DSTERNHALMA_SANITIZE=ON -DSTERNHALMA_SANITIZERS=$(SANITIZERS) -DCMAKE_BUILD_TYPE=Sanitize -DCMAKE_CXX_FLAGS=-O1,all)
	@cd $(SANITIZED) && ctest -j $(JOBS) --output-on-failure --no-tests=error

soak:
	$(call build,test,build,,lobby_tests)
	@SOAK_SEEDS=$(SOAK_SEEDS) build/tests/lobby_tests '[soak]'

SOURCES = $(shell find src tests -name '*.cpp' -o -name '*.h')

lint:
	@packaging/set-up.sh build test lint
	@clang-format --dry-run -Werror $(SOURCES)
	@tests/lint/layers.sh
	@tests/lint/languages.py check
	@JOBS=$(JOBS) tests/lint/tidy.sh
	@echo "Lint found nothing."

format:
	@packaging/set-up.sh lint
	@clang-format -i $(SOURCES)

# NEW=fr also starts a catalogue for French.
languages:
	@packaging/set-up.sh build lint
	@tests/lint/languages.py update $(NEW)

FUZZ_OPTIONS = -DCMAKE_CXX_COMPILER=clang++ -DSTERNHALMA_SANITIZE=ON -DCMAKE_BUILD_TYPE=Fuzz \
               '-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only -fsanitize=fuzzer-no-link'

fuzz:
	$(call build,test fuzz,build/fuzz,$(FUZZ_OPTIONS),$(addprefix fuzz_,$(FUZZ_TARGETS)))
	@tests/fuzz/run.sh build/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

bench:
	$(call build,test,build,,all bench_screen bench_picture bench_presses bench_study bench_import bench_levels bench_exploits bench_review bench_reasons bench_chances bench_strain bench_club bench_friend bench_tournament)
	@build/bench_screen
	@build/bench_picture
	@build/bench_presses
	@build/bench_study
	@build/bench_import
	@tests/bench/engine.sh
	@tests/bench/teams.sh
	@tests/bench/levels.sh
	@build/bench_exploits
	@build/bench_review
	@build/bench_reasons
	@build/bench_chances
	@build/bench_chances blunders
	@tests/bench/hosting.sh
	@build/bench_strain
	@build/bench_club
	@build/bench_friend
	@build/bench_tournament
	@tests/bench/hosting.sh 500 30 5000 1000

weights:
	$(call build,,build,,train)
	@build/train src/computer/engine/evaluation/weights

tune:
	$(call build,,build,,tune)
	@build/tune $(TUNE)

chances:
	$(call build,,build,,bench_chances)
	@build/bench_chances fit >build/chances.inc && mv build/chances.inc src/coach/teach/data/chances.inc

picture:
	$(call build,test,build,,screenshot)
	@build/screenshot svg >build/ascii.svg && mv build/ascii.svg docs/ascii.svg
	@build/screenshot gif >build/game.gif && mv build/game.gif docs/game.gif

puzzles:
	$(call build,,build,,make_puzzles)
	@build/make_puzzles >build/puzzles.json && mv build/puzzles.json src/coach/teach/data/puzzles.json

install: all
	@cmake --install build --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

package: all
	@packaging/set-up.sh package
	@cd build && rm -f sternhalma_*.deb && cpack && lintian --fail-on error,warning sternhalma_*.deb

clean:
	rm -rf build
