# Makes the staged folder stand alone: Qt, all that it needs but the C library, and a font.
cmake_policy(VERSION 3.25)
set(top ${CPACK_TEMPORARY_DIRECTORY})
set(licences ${top}/share/doc/puntigato/licences)
file(GLOB programs ${top}/bin/*)

# The input contexts are what make accents work on a keyboard with dead keys.
foreach(plugin IN ITEMS platforms/libqxcb.so platforms/libqoffscreen.so
        platforminputcontexts/libcomposeplatforminputcontextplugin.so
        platforminputcontexts/libibusplatforminputcontextplugin.so)
    cmake_path(GET plugin PARENT_PATH folder)
    file(COPY ${CPACK_PUNTIGATO_PLUGINS}/${plugin} DESTINATION ${top}/plugins/${folder})
    list(APPEND plugins ${top}/plugins/${plugin})
endforeach()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
file(GLOB fonts /usr/share/fonts/truetype/open-sans/OpenSans-Regular.ttf
    /usr/share/fonts/truetype/open-sans/OpenSans-Bold.ttf)
if(NOT fonts)
    message(FATAL_ERROR "The archive needs the package fonts-open-sans")
endif()
file(COPY ${fonts} ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${top}/share/puntigato/fonts)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(MAKE_DIRECTORY ${top}/lib ${licences})
foreach(file IN LISTS libraries fonts)
    cmake_path(GET file FILENAME name)
    if(file IN_LIST libraries)
        file(COPY_FILE ${file} ${top}/lib/${name})
        run(patchelf --set-rpath $ORIGIN ${top}/lib/${name})
    endif()
    execute_process(COMMAND dpkg-query -S */${name} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    file(COPY_FILE /usr/share/doc/${owner}/copyright ${licences}/${owner}.txt)
endforeach()
foreach(text IN ITEMS LGPL-3 GPL-3 LGPL-2.1 GPL-2 Apache-2.0)
    file(COPY_FILE /usr/share/common-licenses/${text} ${licences}/${text}.txt)
endforeach()

run(patchelf --set-rpath $ORIGIN/../../lib ${plugins})
run(patchelf --set-rpath $ORIGIN/../lib ${programs})
file(WRITE ${top}/bin/qt.conf "[Paths]\nPrefix=..\nPlugins=plugins\n")
foreach(program IN ITEMS puntigato puntigato-cli)
    file(CREATE_LINK bin/${program} ${top}/${program} SYMBOLIC)
endforeach()
file(COPY ${CMAKE_CURRENT_LIST_DIR}/LEEME-README.txt DESTINATION ${top})
