# The opponents that the figures in docs/performance.md are measured against. They need no test library.
add_executable(baseline baseline.cpp)
add_executable(greedy greedy.cpp)
target_link_libraries(greedy PRIVATE arena)
set_target_properties(baseline greedy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
