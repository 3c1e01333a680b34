file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(nightjar_benchmarks ${sources})
target_include_directories(nightjar_benchmarks SYSTEM PRIVATE "${recast_headers}")
target_include_directories(nightjar_benchmarks PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(nightjar_benchmarks PRIVATE
  nightjar_app fmt::fmt benchmark::benchmark box2d::box2d Recast Detour PkgConfig::pango PkgConfig::zstd)
target_compile_definitions(nightjar_benchmarks PRIVATE NIGHTJAR_SOURCE="${PROJECT_SOURCE_DIR}")
compile_quickly(nightjar_benchmarks)
