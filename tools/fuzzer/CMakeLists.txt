# Only the "fuzz" preset can link it.
add_executable(nightjar_fuzzer entry.cpp readers.cpp)
target_include_directories(nightjar_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(nightjar_fuzzer PRIVATE nightjar_app fmt::fmt)
target_link_options(nightjar_fuzzer PRIVATE -fsanitize=fuzzer)
