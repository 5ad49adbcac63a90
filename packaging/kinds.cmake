# CPack reads this once for each kind of package, with CPACK_GENERATOR set to it.
set(name puntigato-${CPACK_PACKAGE_VERSION})

if(CPACK_GENERATOR STREQUAL DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    # In "games" the programs would belong in /usr/games, which is not on every PATH.
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libasound2, qt6-wayland, fonts-open-sans, xdg-utils")
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/linux/deb.cmake)
elseif(CPACK_GENERATOR STREQUAL TGZ)
    set(CPACK_PACKAGE_FILE_NAME ${name}-linux-${CPACK_PUNTIGATO_SYSTEM})
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/linux/archive.cmake)
elseif(CPACK_GENERATOR STREQUAL NSIS)
    set(CPACK_PACKAGE_FILE_NAME ${name}-windows-setup)
elseif(CPACK_GENERATOR STREQUAL ZIP)
    set(CPACK_PACKAGE_FILE_NAME ${name}-windows-portable)
endif()
