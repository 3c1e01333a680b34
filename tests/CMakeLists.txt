include(GoogleTest)

add_library(rough_maths MODULE rough_maths/rough_maths.cpp)
# It is also loaded into programs that have no sanitizer.
target_compile_options(rough_maths PRIVATE -fno-builtin -fno-sanitize=all)
target_link_options(rough_maths PRIVATE -fno-sanitize=all)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "*.cpp")
list(FILTER test_sources EXCLUDE REGEX "/rough_maths/")
# ThreadSanitizer runs a few tests, and need not compile the rest.
set(NIGHTJAR_TESTS "" CACHE STRING "A regular expression for the test files to build; empty for all")
if(NIGHTJAR_TESTS)
  set(helpers ${test_sources})
  list(FILTER helpers EXCLUDE REGEX "_test\\.cpp$|/bots/")
  list(FILTER test_sources INCLUDE REGEX "${NIGHTJAR_TESTS}")
  list(APPEND test_sources ${helpers})
endif()
add_executable(nightjar_tests ${test_sources})
target_include_directories(nightjar_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(nightjar_tests PRIVATE
  nightjar_cli fmt::fmt GTest::gmock_main rapidcheck PkgConfig::sdl_mixer)
target_compile_definitions(nightjar_tests PRIVATE
  NIGHTJAR_SOURCE="${PROJECT_SOURCE_DIR}"
  NIGHTJAR_ROUGH_MATHS="$<TARGET_FILE:rough_maths>"
  NIGHTJAR_PROGRAM="$<TARGET_FILE:nightjar>")
# Tests spend their time in the game's code, and compile twice as fast unoptimised.
target_compile_options(nightjar_tests PRIVATE -O0)
compile_quickly(nightjar_tests <gmock/gmock.h>)
add_dependencies(nightjar_tests nightjar nightjar_mutate rough_maths)
gtest_discover_tests(nightjar_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "scenarios/*.json")
# Timing the orders of the campaign's wins is slow, so CampaignWins does it once and runs them itself.
list(FILTER scenarios EXCLUDE REGEX "^scenarios/campaign/[0-9]+-win-")
if(is_sanitized)
  # A sanitized program takes longer to start than a small scenario takes, so it gets a folder.
  list(TRANSFORM scenarios REPLACE "^(scenarios/[^/]+)/.*" "\\1")
  list(REMOVE_DUPLICATES scenarios)
endif()
foreach(scenario IN LISTS scenarios)
  add_test(NAME "${scenario}" COMMAND nightjar test "${CMAKE_CURRENT_SOURCE_DIR}/${scenario}")
endforeach()
# The small scenarios must cover the brains and the numbers with no help from the long missions.
file(GLOB rule_folders CONFIGURE_DEPENDS "scenarios/*")
list(FILTER rule_folders EXCLUDE REGEX "/(missions|campaign)$")
add_test(NAME brain_coverage COMMAND nightjar test --coverage ${rule_folders})
add_test(NAME every_number_is_noticed COMMAND nightjar_mutate
  "${PROJECT_SOURCE_DIR}/assets" "${CMAKE_CURRENT_SOURCE_DIR}/mutation-exceptions.json" ${rule_folders})
# Otherwise it would start last, and run alone.
set_tests_properties(every_number_is_noticed PROPERTIES COST 100)
add_test(NAME released_files_are_unchanged COMMAND sha256sum --check --quiet tests/released/checksums
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
# Debug and sanitized builds are not for installing: they name their source files, for reports.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT is_sanitized)
  add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/install_test.sh"
    "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
endif()
