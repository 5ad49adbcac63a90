# Makes the staged folder stand alone: Qt, all that it needs, a font, and a C library for older systems.
cmake_policy(VERSION 3.25)
set(top ${CPACK_TEMPORARY_DIRECTORY})
set(licences ${top}/share/doc/puntigato/licences)

# The folder must work from a USB stick. FAT32 and exFAT have no links, and desktops mount FAT32 so that only
# files whose names end in .com, .exe or .bat can be run. So each launcher has a second copy with such a name,
# and all that the launchers start has one too.
file(RENAME ${top}/bin ${top}/libexec)
foreach(program IN ITEMS puntigato puntigato-cli)
    file(RENAME ${top}/libexec/${program} ${top}/libexec/${program}.com)
    list(APPEND programs ${top}/libexec/${program}.com)
    file(COPY_FILE ${CPACK_PUNTIGATO_LAUNCHER} ${top}/${program})
    file(COPY_FILE ${CPACK_PUNTIGATO_LAUNCHER} ${top}/${program}.com)
endforeach()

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

# Copies a Debian package's licence, and adds the source that it was built from to `sources`.
function(credit package)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package}.txt)
    execute_process(COMMAND dpkg-query -W -f "\${source:Package} \${source:Version}\n" ${package}
        OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^\n]+" source "${source}")
    set(sources ${sources} ${source} PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY ${top}/lib/glibc ${licences})
foreach(file IN LISTS libraries fonts)
    cmake_path(GET file FILENAME name)
    if(file IN_LIST libraries)
        file(COPY_FILE ${file} ${top}/lib/${name})
        run(patchelf --set-rpath $ORIGIN ${top}/lib/${name})
    endif()
    execute_process(COMMAND dpkg-query -S */${name} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    credit(${owner})
endforeach()

# All of glibc is carried, even the parts that only the system's own modules load: two versions cannot mix.
execute_process(COMMAND dpkg-query -L libc6 OUTPUT_VARIABLE glibc COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" glibc "${glibc}")
foreach(file IN LISTS glibc)
    if(file MATCHES "-gnu/ld-linux")
        file(COPY_FILE ${file} ${top}/libexec/ld.com)
    elseif(file MATCHES "-gnu/lib[^/]+\\.so\\.[0-9]+$")
        file(COPY ${file} DESTINATION ${top}/lib/glibc)
    endif()
endforeach()
credit(libc6)

# Debian's copyright files refer to these texts instead of quoting them.
file(GLOB texts RELATIVE /usr/share/common-licenses /usr/share/common-licenses/*)
foreach(text IN LISTS texts)
    file(COPY_FILE /usr/share/common-licenses/${text} ${licences}/${text}.txt)
endforeach()
list(REMOVE_DUPLICATES sources)
list(SORT sources)
list(JOIN sources "\n" sources)
file(WRITE ${licences}/sources.txt "The libraries here were built from these source packages of Debian.\n"
    "On Debian, `apt-get source NAME=VERSION` fetches one. Debian's snapshot archive keeps every version.\n\n"
    "${sources}\n")

run(patchelf --set-rpath $ORIGIN/../../lib ${plugins})
run(patchelf --set-rpath $ORIGIN/../lib ${programs})
file(WRITE ${top}/libexec/qt.conf "[Paths]\nPrefix=..\nPlugins=plugins\n")
file(COPY ${CMAKE_CURRENT_LIST_DIR}/LEEME-README.txt DESTINATION ${top})
