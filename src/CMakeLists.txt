# One static library for each folder. Each links the one before it, and tests/layering_test.cpp
# checks that no folder includes a later one.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(nightjar_${name} STATIC ${sources})
  target_include_directories(nightjar_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(nightjar_${name} ${ARGN})
  compile_in_batches(nightjar_${name})
endfunction()

add_layer(core PUBLIC fmt::fmt)
add_layer(level PUBLIC nightjar_core PRIVATE PkgConfig::clipper)
add_layer(vision PUBLIC nightjar_level)
add_layer(nav PUBLIC nightjar_vision)
add_layer(physics PUBLIC nightjar_nav PRIVATE box2d::box2d)
add_layer(flock PUBLIC nightjar_physics)
add_layer(sim PUBLIC nightjar_flock)
add_layer(formats PUBLIC nightjar_sim
  PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::glib)
target_compile_definitions(nightjar_formats PRIVATE
  "NIGHTJAR_VERSION_PARTS=${PROJECT_VERSION_MAJOR},${PROJECT_VERSION_MINOR},${PROJECT_VERSION_PATCH}")
add_layer(timeline PUBLIC nightjar_formats)
add_layer(scenery PUBLIC nightjar_timeline PRIVATE PkgConfig::cairo)
add_layer(platform PUBLIC nightjar_scenery PkgConfig::sdl PkgConfig::sdl_image
  PRIVATE PkgConfig::fontconfig PkgConfig::pango PkgConfig::x11 PkgConfig::xkbcommon)
add_layer(view PUBLIC nightjar_platform)
add_layer(audio PUBLIC nightjar_view PkgConfig::sdl_mixer)
add_layer(editor PUBLIC nightjar_audio PRIVATE imgui::imgui)
add_layer(app PUBLIC nightjar_editor)

add_executable(nightjar app/main.cpp)
target_link_libraries(nightjar PRIVATE nightjar_app CLI11::CLI11)
target_compile_definitions(nightjar PRIVATE NIGHTJAR_VERSION="${PROJECT_VERSION}")
