add_executable(nightjar_history_cost main.cpp)
target_link_libraries(nightjar_history_cost PRIVATE nightjar_replay fmt::fmt)
