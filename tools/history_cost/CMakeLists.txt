add_executable(nightjar_history_cost main.cpp)
target_link_libraries(nightjar_history_cost PRIVATE nightjar_replay fmt::fmt)
target_include_directories(nightjar_history_cost PRIVATE "${PROJECT_SOURCE_DIR}/tests")
