cmake_minimum_required(VERSION 3.25)
project(nightjar VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(BUILD_TESTING "Build the tests and benchmarks, which need libraries of their own" OFF)

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  # Fused multiply-adds round differently, which would make replays depend on the processor.
  -ffp-contract=off
)

string(REGEX MATCH "-fsanitize" is_sanitized "${CMAKE_CXX_FLAGS_RELEASE}")

include(cmake/build_speed.cmake)
include(cmake/dependencies.cmake)
add_subdirectory(src)
include(cmake/install.cmake)
add_subdirectory(tools/history_cost EXCLUDE_FROM_ALL)
add_subdirectory(tools/mutate EXCLUDE_FROM_ALL)
add_subdirectory(tools/sounds EXCLUDE_FROM_ALL)

# The program looks for these beside itself, so no path is compiled into it.
foreach(folder assets levels)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/${folder}" SYMBOLIC)
endforeach()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools/benchmarks EXCLUDE_FROM_ALL)
  add_subdirectory(tools/fuzzer EXCLUDE_FROM_ALL)
endif()
