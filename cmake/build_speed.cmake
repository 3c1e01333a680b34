# Most of a file's compile time goes on library headers. Two things avoid reading them so often.

# The files of a folder are compiled a few at a time, as one unit. Names in a folder's anonymous
# namespaces must therefore differ from file to file.
option(NIGHTJAR_BATCHES "Compile several files at a time" ON)
# Larger batches, which span a library's folders, build it all sooner. They make a small change slow
# to build, and need more memory.
option(NIGHTJAR_LARGE_BATCHES "Compile most of a library at a time" OFF)
set(files_in_a_batch 12)
if(NIGHTJAR_LARGE_BATCHES)
  set(files_in_a_batch 24)
endif()

# This hides a missing #include, so only the debug preset has it.
option(NIGHTJAR_PRECOMPILE "Precompile the standard headers" OFF)

# Further arguments are more headers to precompile.
function(compile_quickly target)
  if(NIGHTJAR_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <map> <memory>
      <optional> <span> <string> <variant> <vector> <fmt/format.h> ${ARGN})
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NIGHTJAR_BATCHES} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    if(NIGHTJAR_LARGE_BATCHES)
      string(REGEX MATCH "^[^/]*/?[^/]*" folder "${folder}")
      # A table of specialisations cannot be compiled before the files that define them.
      file(STRINGS "${source}" is_a_table REGEX "for_all_values")
      if(is_a_table)
        string(APPEND folder "/tables")
      endif()
    endif()
    string(MAKE_C_IDENTIFIER "${folder}" folder)
    math(EXPR batch "(0${files_in_${folder}}) / ${files_in_a_batch}")
    math(EXPR files_in_${folder} "0${files_in_${folder}} + 1")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}_${batch}")
  endforeach()
endfunction()
