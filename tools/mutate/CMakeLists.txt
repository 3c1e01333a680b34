add_executable(nightjar_mutate main.cpp)
target_link_libraries(nightjar_mutate PRIVATE nightjar_replay fmt::fmt)
