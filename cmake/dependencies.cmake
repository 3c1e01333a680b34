# The Debian packages that provide these are listed in tools/packages.txt.

find_package(PkgConfig REQUIRED)
find_package(box2d REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)

pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo>=1.44)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6)
pkg_check_modules(sdl_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
