# Embeds our translations and Qt's own in the model, and adds the target `update-translations`.
file(GLOB languages CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/puntigato_*.ts)
list(TRANSFORM languages REPLACE "^.*/puntigato_(.+)\\.ts$" "\\1")

# Debian keeps them outside Qt's prefix, and a cross build borrows the host's.
find_path(QT_TRANSLATIONS_DIR qtbase_es.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations
    PATHS /usr/share/qt6/translations)

set(compiled ${CMAKE_CURRENT_BINARY_DIR}/translations)
foreach(language IN LISTS languages)
    file(GLOB sources ${CMAKE_CURRENT_LIST_DIR}/*_${language}.ts) # Ours, and any corrections to Qt's.
    add_custom_command(OUTPUT ${compiled}/puntigato_${language}.qm DEPENDS ${sources}
        COMMAND Qt6::lrelease -silent ${sources} -qm ${compiled}/puntigato_${language}.qm)
    configure_file(${QT_TRANSLATIONS_DIR}/qtbase_${language}.qm ${compiled}/qtbase_${language}.qm COPYONLY)
    list(APPEND catalogues ${compiled}/puntigato_${language}.qm ${compiled}/qtbase_${language}.qm)
endforeach()
qt_add_resources(model translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX / FILES ${catalogues})

add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${CMAKE_CURRENT_LIST_DIR}/update.cmake)
