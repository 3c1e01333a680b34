# A tree that works wherever it is moved to, and a Debian package of it. The program looks for its
# data at ../share/nightjar, so these folders are fixed.

install(TARGETS nightjar RUNTIME DESTINATION bin)
install(DIRECTORY assets levels DESTINATION share/nightjar)
install(FILES packaging/nightjar.desktop DESTINATION share/applications)

# Debian's policy wants these compressed, with no time in the header.
function(install_compressed name destination)
  set(packed "${PROJECT_BINARY_DIR}/${name}.gz")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "packaging/${name}")
  execute_process(COMMAND gzip -9 --no-name INPUT_FILE "${PROJECT_SOURCE_DIR}/packaging/${name}"
    OUTPUT_FILE "${packed}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${packed}" DESTINATION "${destination}")
endfunction()
install_compressed(nightjar.6 share/man/man6)
install_compressed(changelog share/doc/nightjar)

install(FILES assets/sprites/icons/logo.svg
  DESTINATION share/icons/hicolor/scalable/apps RENAME nightjar.svg)
install(FILES README.md DESTINATION share/doc/nightjar)
install(DIRECTORY docs DESTINATION share/doc/nightjar PATTERN "*.json" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Nightjar developers <nightjar@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down stealth game")
set(CPACK_PACKAGE_DESCRIPTION
  "Lead a small squad through eight guarded sites at night, or make your own.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The font and OpenGL are found at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, tiled")
include(CPack)
