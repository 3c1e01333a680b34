find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "*.cpp")
add_executable(nightjar_tests ${test_sources})
target_include_directories(nightjar_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(nightjar_tests PRIVATE
  nightjar_app GTest::gmock_main rapidcheck PkgConfig::sdl_mixer)
target_compile_definitions(nightjar_tests PRIVATE
  NIGHTJAR_SOURCE="${PROJECT_SOURCE_DIR}"
  NIGHTJAR_PROGRAM="$<TARGET_FILE:nightjar>")
# Tests spend their time in the game's code, and compile twice as fast unoptimised.
target_compile_options(nightjar_tests PRIVATE -O0)
compile_in_batches(nightjar_tests)
add_dependencies(nightjar_tests nightjar)
gtest_discover_tests(nightjar_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "scenarios/*.json")
foreach(scenario IN LISTS scenarios)
  add_test(NAME "${scenario}" COMMAND nightjar test "${CMAKE_CURRENT_SOURCE_DIR}/${scenario}")
endforeach()
# The small scenarios must cover the brains with no help from the long missions.
file(GLOB rule_folders CONFIGURE_DEPENDS "scenarios/*")
list(FILTER rule_folders EXCLUDE REGEX "/missions$")
add_test(NAME brain_coverage COMMAND nightjar test --coverage ${rule_folders})
# Debug and sanitized builds are not for installing: they name their source files, for reports.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/install_test.sh"
    "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
endif()
