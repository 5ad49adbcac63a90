# What `cmake --install` puts where, and what CPack makes of it.
include(GNUInstallDirs)
set(root ${PROJECT_SOURCE_DIR})
set(publisher "The Puntigato authors")
set(guides ${root}/docs/guides/)
set(third_party ${root}/docs/reference/third-party.md)
set(tk_licence ${root}/resources/colours/Tk-licence.txt)

if(WIN32)
    enable_language(RC)
    foreach(program IN ITEMS puntigato puntigato-cli)
        configure_file(windows/program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    endforeach()
    install(TARGETS puntigato puntigato-cli DESTINATION .)
    install(DIRECTORY ${guides} DESTINATION docs)
    install(FILES ${third_party} DESTINATION docs)
    install(FILES ${root}/LICENSE DESTINATION licences RENAME Puntigato.txt)
    install(FILES ${tk_licence} DESTINATION licences RENAME Tk.txt)
    # The compiler's libraries are linked in too, and winpthreads is among those of mingw-w64.
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
    install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME GCC.txt)
    # The setup itself is NSIS's code, with its LZMA module.
    install(FILES /usr/share/doc/nsis-common/copyright DESTINATION licences RENAME NSIS.txt)
    # Left there by windows/build-sodium.sh and windows/build-qt.sh.
    install(FILES ${SODIUM_INCLUDE_DIR}/../LICENSE DESTINATION licences RENAME libsodium.txt)
    install(DIRECTORY ${QT6_INSTALL_PREFIX}/licences/ DESTINATION licences/Qt)
else()
    set(share ${CMAKE_INSTALL_DATADIR})
    install(TARGETS puntigato puntigato-cli)
    install(DIRECTORY ${guides} DESTINATION ${share}/doc/puntigato)
    install(FILES ${third_party} ${root}/LICENSE ${tk_licence} DESTINATION ${share}/doc/puntigato)
    install(FILES linux/puntigato.desktop DESTINATION ${share}/applications)
    install(FILES linux/puntigato.xml DESTINATION ${share}/mime/packages)
    install(FILES linux/org.puntigato.Puntigato.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${root}/resources/icons/puntigato.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    foreach(size IN ITEMS 16 32 48 256)
        install(FILES ${root}/resources/icons/puntigato-${size}.png RENAME puntigato.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps)
    endforeach()
    install(DIRECTORY man/ DESTINATION ${CMAKE_INSTALL_MANDIR})
endif()

if(LINUX)
    add_executable(launcher EXCLUDE_FROM_ALL linux/launcher.cpp)
    target_link_options(launcher PRIVATE -s LINKER:--as-needed)
    set(CPACK_PUNTIGATO_LAUNCHER ${CMAKE_CURRENT_BINARY_DIR}/launcher)
endif()

set(CPACK_PACKAGE_NAME puntigato)
set(CPACK_PACKAGE_VENDOR ${publisher})
set(CPACK_PACKAGE_CONTACT "${publisher} <maintainers@puntigato.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "pencil-and-paper games: Dots and Boxes and two kinds of tic-tac-toe")
set(CPACK_PACKAGE_DESCRIPTION "Puntigato plays Tres en raya, Gato and Puntito (Dots and Boxes), the games of
Spanish-speaking classrooms, in a window or in the terminal, in Spanish and
English. It has lessons, puzzles, a coach and an analysis board. Up to six
play on one computer or over the local network, and a teacher can run a class
with it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/kinds.cmake)
set(CPACK_PUNTIGATO_SOURCE ${root})
set(CPACK_PUNTIGATO_SYSTEM ${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PUNTIGATO_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/windows) # Where CPack finds our NSIS.template.in.
include(CPack)
