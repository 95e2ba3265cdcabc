cmake_minimum_required(VERSION 3.18)
project(Sternhalma VERSION 1.0.0 DESCRIPTION "Chinese Checkers in a terminal" LANGUAGES CXX)

option(STERNHALMA_WERROR "Treat warnings in src/ as errors" OFF)
option(STERNHALMA_UNITY "Compile each folder as one file, which makes a full build much faster" ON)
option(STERNHALMA_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(BUILD_TESTING "Build the tests, if their libraries are installed" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ${STERNHALMA_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# The board's tables take more steps to build than clang allows by default.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=100000000>)

if(STERNHALMA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(Curses REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(Ssh REQUIRED IMPORTED_TARGET libssh)

add_subdirectory(src)
add_subdirectory(packaging)
add_subdirectory(tests/bench)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
