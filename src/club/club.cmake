# The club's layers, and the libraries that only they need.
pkg_check_modules(Ssh REQUIRED IMPORTED_TARGET libssh>=0.10)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
find_path(LEMON_HEADERS lemon/matching.h)
if(NOT LEMON_HEADERS)
  message(FATAL_ERROR "COIN-OR's graph library LEMON is missing. README.md names its package, which is not `lemon`.")
endif()

layer(pairing club/pairing)
layer(lobby club/lobby club/tournaments USES store teach pairing)
layer(ssh club/ssh USES os notation PkgConfig::Ssh PkgConfig::Seccomp resolv util)
layer(club club/actions club/pages club/bots USES commands lobby)
layer(hosting club/commands club/friends USES club ssh)
set(club_layers hosting club ssh lobby)

# LEMON's headers are not valid C++20.
target_include_directories(pairing SYSTEM PRIVATE ${LEMON_HEADERS})
set_source_files_properties(club/pairing/matching.cpp PROPERTIES COMPILE_OPTIONS
  "-std=c++17;-Os;-Wno-deprecated-declarations" SKIP_UNITY_BUILD_INCLUSION ON)
