# Brings the .ts files in line with the sources. Given COPY_TO, it works on copies in that folder.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/puntigato_*.ts)

# lupdate reads no JSON, so it is shown the course's texts as C++.
file(READ ${root}/resources/course/lessons.json lessons)
file(READ ${root}/resources/course/puzzles.json puzzles)
string(REGEX REPLACE "\"(title|rule|text|praise)\": (\"[^\n]*\")" "QT_TRANSLATE_NOOP(\"Lessons\", \\2)" lessons "${lessons}${puzzles}")
set(lesson_texts ${CMAKE_CURRENT_BINARY_DIR}/lesson_texts.cpp)
file(WRITE ${lesson_texts} "${lessons}")

foreach(catalogue IN LISTS catalogues)
    if(COPY_TO)
        cmake_path(GET catalogue FILENAME name)
        file(COPY_FILE ${catalogue} ${COPY_TO}/${name})
        set(catalogue ${COPY_TO}/${name})
    endif()
    set(only "")
    if(catalogue MATCHES "_es\\.ts$") # The sources are in Spanish, but cannot hold two plural forms.
        set(only -pluralonly)
    endif()
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${LUPDATE} -silent -no-obsolete -locations none ${only}
        -I ${root}/src ${root}/src ${root}/forms ${lesson_texts} -ts ${catalogue})
endforeach()
file(REMOVE ${lesson_texts})
