# A tree that works wherever it is moved to, and a Debian package of it. The program looks for its
# data at ../share/nightjar, so these folders are fixed.

install(TARGETS nightjar RUNTIME DESTINATION bin)
install(DIRECTORY assets levels DESTINATION share/nightjar)
install(FILES packaging/nightjar.desktop DESTINATION share/applications)
install(FILES packaging/nightjar.6 DESTINATION share/man/man6)
install(FILES assets/sprites/icons/logo.svg
  DESTINATION share/icons/hicolor/scalable/apps RENAME nightjar.svg)
install(FILES README.md DESTINATION share/doc/nightjar)
install(DIRECTORY docs DESTINATION share/doc/nightjar PATTERN "*.json" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Nightjar developers")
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
