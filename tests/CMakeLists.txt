find_package(Catch2 QUIET)
pkg_check_modules(Vterm QUIET IMPORTED_TARGET vterm)
find_program(PYTHON python3)
if(NOT Catch2_FOUND OR NOT Vterm_FOUND OR NOT PYTHON)
  message(STATUS "Catch2, libvterm or Python is missing, so the tests are left out. `make test` installs them.")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC notation os PkgConfig::Vterm util)
target_compile_definitions(support PUBLIC STERNHALMA_PROGRAM="${PROJECT_BINARY_DIR}/sternhalma"
                                          MADE_UP_PROGRAM="${CMAKE_CURRENT_BINARY_DIR}/made-up/sternhalma"
                                          STERNHALMA_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
                                          STERNHALMA_CATCH2=${Catch2_VERSION_MAJOR})

add_library(runner STATIC runner.cpp)
target_link_libraries(runner PUBLIC support Catch2::Catch2)
# Optimising Catch2's macros takes longer than running them, and glibc warns of fortification without it.
target_compile_options(runner PUBLIC -O0 "SHELL:-U _FORTIFY_SOURCE")

# The tests of one folder: a program NAME_tests, linked with the libraries that follow.
function(suite_program name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE runner ${ARGN})
endfunction()

# The same program, run as one test.
function(suite name folder)
  suite_program(${name} ${folder} ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200)
endfunction()

# The real program with one more language, which is made up from the English. The linker takes a program's own
# list of languages in place of the library's.
file(GLOB_RECURSE code CONFIGURE_DEPENDS ../src/*.cpp ../src/*.h ../src/*.inc ../src/*.json)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/lint/languages.py)
add_custom_command(OUTPUT xx.po COMMAND ${PYTHON} ${script} make-up xx.po DEPENDS ${script} ${code} VERBATIM)
add_executable(made_up ../src/main.cpp)
build_in_languages(made_up ${catalogues} ${CMAKE_CURRENT_BINARY_DIR}/xx.po)
foreach(property LINK_LIBRARIES COMPILE_DEFINITIONS)
  get_target_property(value sternhalma ${property})
  set_property(TARGET made_up PROPERTY ${property} ${value})
endforeach()
set_target_properties(made_up PROPERTIES OUTPUT_NAME sternhalma RUNTIME_OUTPUT_DIRECTORY made-up UNITY_BUILD OFF)

suite(text base/text)
build_in_languages(text_tests ${catalogues} ${CMAKE_CURRENT_SOURCE_DIR}/base/text/xx_YY.po)
suite(os base/os)
add_dependencies(os_tests sternhalma)
suite(board game/board)
suite(rules game/rules)
suite(notation game/notation)
suite(table game/table store)
suite(store store study)
add_dependencies(store_tests sternhalma)
suite(study coach/study study)
suite(home home/pages home)

suite(screen terminal/screen screen home)
target_compile_definitions(screen_tests PRIVATE GREEDY_PROGRAM="$<TARGET_FILE:greedy>")
add_dependencies(screen_tests sternhalma made_up greedy)

suite(commands home/commands nlohmann_json::nlohmann_json GIF::GIF)
add_dependencies(commands_tests sternhalma)

suite(engine computer/engine engine)
suite(trainer computer/trainer trainer)
suite(teach coach/teach teach)
suite(arena computer/arena arena nlohmann_json::nlohmann_json)
target_compile_definitions(arena_tests PRIVATE BASELINE_PROGRAM="$<TARGET_FILE:baseline>"
                                               GREEDY_PROGRAM="$<TARGET_FILE:greedy>")
add_dependencies(arena_tests sternhalma baseline greedy)

# For `make bench` and `make picture`.
add_executable(bench_screen EXCLUDE_FROM_ALL bench/screen.cpp)
add_executable(bench_picture EXCLUDE_FROM_ALL bench/picture.cpp)
add_executable(screenshot EXCLUDE_FROM_ALL bench/screenshot.cpp)
add_executable(bench_study EXCLUDE_FROM_ALL bench/study.cpp)
add_executable(bench_import EXCLUDE_FROM_ALL bench/import.cpp)
foreach(tool bench_import bench_screen bench_picture bench_study screenshot)
  target_link_libraries(${tool} PRIVATE support store)
  add_dependencies(${tool} sternhalma)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

add_executable(bench_presses EXCLUDE_FROM_ALL bench/presses.cpp)
target_link_libraries(bench_presses PRIVATE support home)
set_target_properties(bench_presses PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fuzz targets link only with clang's libFuzzer, so nothing but `make fuzz` builds them.
foreach(target move position record keys visitor engine)
  add_executable(fuzz_${target} EXCLUDE_FROM_ALL fuzz/${target}.cpp)
  target_include_directories(fuzz_${target} PRIVATE .)
  target_link_libraries(fuzz_${target} PRIVATE store -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_keys PRIVATE home screen)
target_link_libraries(fuzz_engine PRIVATE arena)

if(NOT STERNHALMA_HOSTING)
  return()
endif()

suite(pairing club/pairing pairing)
suite(club club/pages club)
suite(lobby club/lobby lobby study)
add_dependencies(lobby_tests sternhalma)
suite_program(ssh club/ssh ssh lobby nlohmann_json::nlohmann_json)
add_dependencies(ssh_tests sternhalma made_up)
# These tests take longest, and mostly wait. So they start first, in two halves that run side by side.
add_test(NAME ssh-1 COMMAND ssh_tests --filenames-as-tags "[#both_doors_test],[#clients_test],[#club_test]")
add_test(NAME ssh-2 COMMAND ssh_tests --filenames-as-tags "~[#both_doors_test]~[#clients_test]~[#club_test]")
set_tests_properties(ssh-1 ssh-2 PROPERTIES COST 1000 TIMEOUT 1200)

add_executable(bench_hosting bench/hosting.cpp)
target_link_libraries(bench_hosting PRIVATE support)
add_dependencies(bench_hosting sternhalma)
set_target_properties(bench_hosting PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

foreach(name strain club friend)
  add_executable(bench_${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE support lobby)
  add_dependencies(bench_${name} sternhalma)
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

add_executable(bench_tournament EXCLUDE_FROM_ALL bench/tournament.cpp)
target_link_libraries(bench_tournament PRIVATE support lobby)
target_compile_definitions(bench_tournament PRIVATE GREEDY_PROGRAM="$<TARGET_FILE:greedy>")
add_dependencies(bench_tournament sternhalma greedy)
set_target_properties(bench_tournament PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fuzz_visitor PRIVATE hosting support)
