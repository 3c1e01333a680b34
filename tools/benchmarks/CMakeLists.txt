find_package(benchmark REQUIRED)
add_executable(nightjar_benchmarks flock_baselines.cpp flock_benchmark.cpp)
target_link_libraries(nightjar_benchmarks PRIVATE nightjar_flock benchmark::benchmark box2d::box2d)
