# Each <layer>/*_test.cpp is a program that links only its layer.
find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(support INTERFACE)
target_include_directories(support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support INTERFACE Qt6::Test)
target_compile_definitions(support INTERFACE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="$<TARGET_FILE_DIR:puntigato>")

add_library(clone_by_fork OBJECT EXCLUDE_FROM_ALL sanitizers/clone_by_fork.cpp)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    target_link_libraries(support INTERFACE $<TARGET_OBJECTS:clone_by_fork> clone_by_fork)
endif()

add_library(window_driver STATIC support/window_driver.cpp)
target_link_libraries(window_driver PUBLIC support ui)

set(off_screen "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;QT_SCALE_FACTOR=;LC_ALL=C.UTF-8;LANGUAGE=")

foreach(layer IN ITEMS rules engine tools model cli ui app)
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        qt_add_executable(${layer}_${name} ${source})
        target_link_libraries(${layer}_${name} PRIVATE support ${layer} $<$<STREQUAL:${layer},ui>:window_driver>)
        add_test(NAME ${layer}/${name} COMMAND ${layer}_${name})
        set_tests_properties(${layer}/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${off_screen}")
    endforeach()
endforeach()

add_subdirectory(fuzz)

file(GLOB sources CONFIGURE_DEPENDS monkey/*.cpp)
qt_add_executable(monkey ${sources})
target_link_libraries(monkey PRIVATE window_driver)
add_test(NAME monkey COMMAND monkey 1 5000)
set_tests_properties(monkey PROPERTIES TIMEOUT 600 ENVIRONMENT "${off_screen}")

add_test(NAME translations COMMAND ${CMAKE_COMMAND} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate>
    -D COPY_TO=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake)

if(LINUX)
    add_test(NAME desktop/screen_reader
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/desktop/on_desktop.sh
            /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/desktop/screen_reader.py $<TARGET_FILE:puntigato>)
    set_tests_properties(desktop/screen_reader PROPERTIES TIMEOUT 300)
    if(QT_FEATURE_accessibility_atspi_bridge STREQUAL OFF) # As in conda-forge's Qt.
        set_tests_properties(desktop/screen_reader PROPERTIES DISABLED ON)
    endif()
endif()

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
qt_add_executable(benchmarks ${sources})
set_target_properties(benchmarks PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(benchmarks PRIVATE window_driver)
add_executable(baseline EXCLUDE_FROM_ALL bench/field/baseline.cpp)
