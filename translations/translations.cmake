# Embeds our translations in the layer `text`, and adds the target `update-translations`.
file(GLOB languages CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/puntigato_*.ts)
list(TRANSFORM languages REPLACE "^.*/puntigato_(.+)\\.ts$" "\\1")

set(compiled ${CMAKE_CURRENT_BINARY_DIR}/translations)
foreach(language IN LISTS languages)
    file(GLOB sources ${CMAKE_CURRENT_LIST_DIR}/*_${language}.ts) # Of our texts, and of Qt's.
    add_custom_command(OUTPUT ${compiled}/puntigato_${language}.qm DEPENDS ${sources}
        COMMAND Qt6::lrelease -silent ${sources} -qm ${compiled}/puntigato_${language}.qm)
    list(APPEND catalogues ${compiled}/puntigato_${language}.qm)
endforeach()
# QTranslator reads an uncompressed resource where it lies, and would unpack a compressed one at every start.
qt_add_resources(text translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX / OPTIONS -no-compress
    FILES ${catalogues})

add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${CMAKE_CURRENT_LIST_DIR}/update.cmake)
