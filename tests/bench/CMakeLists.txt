# The opponents that the figures in docs/performance.md are measured against. They need no test library.
add_executable(baseline baseline.cpp)
add_executable(greedy greedy.cpp)
target_link_libraries(greedy PRIVATE arena)
add_executable(bench_levels EXCLUDE_FROM_ALL levels.cpp)
target_link_libraries(bench_levels PRIVATE teach)
set_target_properties(baseline greedy bench_levels PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
