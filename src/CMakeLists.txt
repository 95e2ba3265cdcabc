# layer(NAME FOLDER... USES LIBRARY...) makes one library. Its folders may include only those of the layers
# that it uses, directly or through others: tests/lint/layers.sh reads these lines.
function(layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
  list(TRANSFORM layer_UNPARSED_ARGUMENTS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_UNPARSED_ARGUMENTS})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${layer_USES})
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                         $<$<BOOL:${STERNHALMA_WERROR}>:-Werror>)
endfunction()

layer(os base/os USES fmt::fmt-header-only Threads::Threads)
layer(text base/text USES os PkgConfig::Icu)
include(languages/languages.cmake)
build_in_languages(text ${catalogues})

layer(board game/board)
layer(rules game/rules USES board)
layer(notation game/notation USES rules text)
layer(table game/table USES notation os)

layer(engine computer/engine USES rules os)
layer(trainer computer/trainer USES engine)
layer(arena computer/arena USES notation engine os nlohmann_json::nlohmann_json)

layer(store store USES table PkgConfig::Sqlite)

layer(page terminal/page USES store CLI11::CLI11)
layer(picture terminal/picture USES page PkgConfig::Drawing GIF::GIF)
layer(screen terminal/screen USES picture PkgConfig::Curses)
# The resolver library has the encoder for base64, except on the BSDs, where libc has it.
target_link_libraries(screen PUBLIC $<$<PLATFORM_ID:Linux,Darwin>:resolv>)
layer(shell terminal/shell USES screen)

layer(teach coach/teach USES notation engine nlohmann_json::nlohmann_json)
layer(study coach/study USES store)
layer(coach coach/pages USES picture study teach)

layer(home home/game home/menus USES coach arena)
layer(commands home/commands USES home shell)

if(STERNHALMA_HOSTING)
  include(club/club.cmake)
endif()

# Most of the program's memory is its code. These folders wait on people and on SQLite, so they are made small.
# With sanitizers, optimising them would take far longer than it saves.
foreach(name table store study arena page shell coach home commands ${club_layers})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Os> $<$<CONFIG:Sanitize>:-O0>)
endforeach()

# The kernels touch only the weights and one thread's sums, and would take most of the thread sanitizer's time.
if(STERNHALMA_SANITIZE)
  set_source_files_properties(computer/engine/evaluation/network_kernels.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
endif()

# CLI11 is slow to compile, and this is its only user.
set_source_files_properties(terminal/page/arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The headers of curses define hundreds of macros, which must not reach the rest of the folder.
set_source_files_properties(terminal/screen/screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_definitions(commands PUBLIC STERNHALMA_VERSION="${PROJECT_VERSION}")

add_executable(sternhalma main.cpp)
target_link_libraries(sternhalma PRIVATE commands ${club_layers})
target_compile_definitions(sternhalma PRIVATE STERNHALMA_HOSTING=$<BOOL:${STERNHALMA_HOSTING}>)
set_target_properties(sternhalma PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The weights are assembled into the program, and `make weights` remakes them with the trainer.
file(GLOB weights CONFIGURE_DEPENDS computer/engine/evaluation/weights/*.bin)
set_source_files_properties(computer/engine/evaluation/built_in_networks.cpp PROPERTIES
  COMPILE_DEFINITIONS STERNHALMA_WEIGHTS="${CMAKE_CURRENT_SOURCE_DIR}/computer/engine/evaluation/weights"
  OBJECT_DEPENDS "${weights}" SKIP_UNITY_BUILD_INCLUSION ON)
# Fused multiply-adds round differently, which would make the weights depend on the processor.
target_compile_options(trainer PRIVATE -O3 -ffp-contract=off -fno-math-errno -fno-trapping-math)
add_executable(train EXCLUDE_FROM_ALL computer/train.cpp)
target_link_libraries(train PRIVATE trainer os)
set_target_properties(train PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# So are the lessons and puzzles, and `make puzzles` remakes the puzzles.
file(GLOB teaching CONFIGURE_DEPENDS coach/teach/data/*.json)
set_source_files_properties(coach/teach/built_in_data.cpp PROPERTIES
  COMPILE_DEFINITIONS STERNHALMA_TEACHING="${CMAKE_CURRENT_SOURCE_DIR}/coach/teach/data"
  OBJECT_DEPENDS "${teaching}" SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(make_puzzles EXCLUDE_FROM_ALL coach/make_puzzles.cpp)
target_link_libraries(make_puzzles PRIVATE teach)
set_target_properties(make_puzzles PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-adds would also make a level's moves and a review's winning chances depend on the processor.
target_compile_options(engine PRIVATE -ffp-contract=off)
target_compile_options(teach PRIVATE -ffp-contract=off)
