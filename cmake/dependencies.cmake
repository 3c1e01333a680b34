# Every library that the project needs, with the oldest version that will do. The Debian packages
# that provide them are listed in tools/packages.txt.

set(missing "")

# Looks for a CMake package. The version may be a range, or empty for any.
macro(need_package name version)
  find_package(${name} ${version} QUIET)
  if(NOT ${name}_FOUND)
    note_missing(${name} "${version}" "${${name}_CONSIDERED_VERSIONS}")
  endif()
endmacro()

# Looks for a pkg-config module, which becomes the target PkgConfig::<target>.
macro(need_module target name version)
  pkg_check_modules(${target} QUIET IMPORTED_TARGET "${name}>=${version}")
  if(NOT ${target}_FOUND)
    execute_process(COMMAND "${PKG_CONFIG_EXECUTABLE}" --modversion ${name}
      OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    note_missing(${name} "${version}" "${found}")
  endif()
endmacro()

function(note_missing name wanted found)
  string(REPLACE "...<" " or later, but before " wanted "${wanted}")
  string(REGEX REPLACE "^[0-9.]+$" "\\0 or later" wanted "${wanted}")
  string(STRIP "${name} ${wanted}" line)
  if(found)
    list(GET found 0 found)
    string(APPEND line " (found ${found})")
  endif()
  set(missing "${missing}\n  ${line}" PARENT_SCOPE)
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  note_missing(g++ 12 ${CMAKE_CXX_COMPILER_VERSION})
endif()

need_package(PkgConfig "")
# Box2D 3 is another library, with a C interface.
need_package(box2d "2.4.1...<3")
need_package(CLI11 2.1)
need_package(fmt 9.1)
need_package(nlohmann_json 3.11)
need_package(pugixml 1.13)
need_package(ZLIB 1.2)

need_module(cairo cairo 1.16)
need_module(fontconfig fontconfig 2.13)
need_module(gio gio-2.0 2.66)
need_module(glib glib-2.0 2.66)
need_module(pango pangocairo 1.44)
need_module(sdl sdl2 2.0.22)
need_module(sdl_image SDL2_image 2.6)
need_module(sdl_mixer SDL2_mixer 2.6)
need_module(x11 x11 1.6)
need_module(xkbcommon xkbcommon 1.0)
need_module(zip libzip 1.7)
need_module(zstd libzstd 1.4)

# Clipper's pkg-config file gives no version.
pkg_check_modules(clipper QUIET IMPORTED_TARGET polyclipping)
if(NOT clipper_FOUND)
  note_missing("polyclipping (Clipper 6)" "" "")
endif()

# Dear ImGui has no build system, so some distributions describe it to CMake and some to pkg-config.
find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
  need_module(imgui_module imgui 1.86)
  if(imgui_module_FOUND)
    add_library(imgui::imgui ALIAS PkgConfig::imgui_module)
  endif()
endif()

if(BUILD_TESTING)
  need_package(benchmark 1.7)
  need_package(GTest 1.12)
  need_package(rapidcheck "")
  find_path(recast_headers Recast.h PATH_SUFFIXES recastnavigation)
  if(NOT recast_headers)
    note_missing(recastnavigation "" "")
  endif()
endif()

if(missing)
  message(FATAL_ERROR "Nightjar needs the development files of these, which were not found:"
    "${missing}\nOn Debian, tools/build.sh installs them. Elsewhere, install the equivalents of "
    "the packages in tools/packages.txt.")
endif()
