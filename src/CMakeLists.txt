# One static library for each folder. USES names exactly the folders that it includes, and LINKS
# the outside libraries. tests/layering_test.cpp reads this file, and holds the code to it.
function(add_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 folder "" "" "USES;LINKS;EXPOSES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM folder_USES PREPEND nightjar_)
  add_library(nightjar_${name} STATIC ${sources})
  target_include_directories(nightjar_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  # EXPOSES is for a library whose types appear in the folder's headers.
  target_link_libraries(nightjar_${name}
    PUBLIC ${folder_USES} ${folder_EXPOSES} PRIVATE fmt::fmt ${folder_LINKS})
  compile_quickly(nightjar_${name})
endfunction()

add_folder(core)
add_folder(files USES core LINKS PkgConfig::gio PkgConfig::zip)
add_folder(json USES core files LINKS nlohmann_json::nlohmann_json PkgConfig::glib)
add_folder(level USES core LINKS PkgConfig::clipper)
add_folder(vision USES core)
add_folder(nav USES core)
add_folder(physics USES core LINKS box2d::box2d)
add_folder(flock USES core level)
add_folder(sim USES core level vision nav physics flock)
add_folder(presentation USES core level sim)
add_folder(formats USES core files json level sim presentation LINKS pugixml::pugixml)
add_folder(replay USES core files json level flock sim presentation formats LINKS PkgConfig::zstd)
add_folder(solver USES core files json vision sim presentation formats replay)
add_folder(authoring USES core files json level vision nav sim presentation formats
  LINKS nlohmann_json::nlohmann_json PkgConfig::glib pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
add_folder(scenery USES core level LINKS PkgConfig::cairo)
add_folder(raster USES core)
add_folder(platform USES core files raster EXPOSES PkgConfig::sdl PkgConfig::sdl_image
  LINKS PkgConfig::fontconfig PkgConfig::glib PkgConfig::pango PkgConfig::x11 PkgConfig::xkbcommon)
add_folder(render USES core files level vision nav flock sim presentation formats replay scenery raster platform)
add_folder(audio USES core files level sim presentation formats platform render LINKS PkgConfig::sdl_mixer)
add_folder(ui USES core files level sim presentation replay scenery platform render audio)
add_folder(editor USES core files json level sim formats replay solver authoring raster platform render ui
  LINKS imgui::imgui)
add_folder(app USES core files json level sim presentation formats replay solver authoring platform render audio ui editor)
add_folder(cli USES core files json formats replay solver authoring platform render audio ui editor app
  LINKS CLI11::CLI11 pugixml::pugixml)

target_compile_definitions(nightjar_formats PRIVATE
  "NIGHTJAR_VERSION_PARTS=${PROJECT_VERSION_MAJOR},${PROJECT_VERSION_MINOR},${PROJECT_VERSION_PATCH}")

# These do the arithmetic, and seldom change. Unoptimised, they make a debug build too slow to play.
foreach(name core level vision nav physics flock scenery raster)
  target_compile_options(nightjar_${name} PRIVATE $<$<CONFIG:Debug>:-O2>)
  if(NIGHTJAR_PRECOMPILE)
    set_target_properties(nightjar_${name} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endif()
endforeach()

# The prover spends much of its time in these loops, which only -O3 turns into vector instructions.
set_source_files_properties(solver/grid/cell_set.cpp PROPERTIES
  COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

# With sanitizers, optimising these takes longer than it saves their tests.
if(is_sanitized)
  foreach(name replay solver authoring ui editor app cli)
    target_compile_options(nightjar_${name} PRIVATE -O0)
  endforeach()
endif()

add_executable(nightjar cli/main.cpp)
target_link_libraries(nightjar PRIVATE nightjar_cli fmt::fmt CLI11::CLI11)
target_compile_definitions(nightjar PRIVATE NIGHTJAR_VERSION="${PROJECT_VERSION}")
