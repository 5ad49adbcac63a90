# The folders follow the layers of src/, and each <layer>/*_test.cpp is a test.
find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(support INTERFACE)
target_include_directories(support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support INTERFACE Qt6::Test)
target_compile_definitions(support INTERFACE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="$<TARGET_FILE_DIR:puntigato>")

# Every program that links `support` starts with this, and so cannot reach a real network.
add_library(loopback_only OBJECT support/loopback_only.cpp)
set_target_properties(loopback_only PROPERTIES AUTOMOC OFF)
target_link_libraries(support INTERFACE $<TARGET_OBJECTS:loopback_only> loopback_only)

add_library(clone_by_fork OBJECT EXCLUDE_FROM_ALL sanitizers/clone_by_fork.cpp)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    target_link_libraries(support INTERFACE $<TARGET_OBJECTS:clone_by_fork> clone_by_fork)
endif()

# Tests take much longer to optimise than to run, but for this search by brute force, and under a sanitizer,
# where the engine would be linked with the tests' slow copies of the templates that it did not inline.
add_library(enumeration STATIC support/enumeration.cpp)
target_include_directories(enumeration PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(enumeration PRIVATE rules)
set_target_properties(enumeration PROPERTIES AUTOMOC OFF)
add_library(unoptimised INTERFACE)
target_compile_options(unoptimised INTERFACE $<$<CONFIG:Release>:-O0>
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # It takes the files of a unity build for headers.

add_library(core_main STATIC support/main.cpp)
target_link_libraries(core_main PUBLIC support unoptimised Qt6::Network) # Its macro must be in the headers.
target_precompile_headers(core_main PRIVATE ${core_headers} <QProcess> <QSignalSpy> <QTest>)

add_library(window_main STATIC support/main.cpp support/window_driver.cpp)
target_link_libraries(window_main PUBLIC support unoptimised ui)
target_precompile_headers(window_main PRIVATE ${widget_headers} <QSignalSpy> <QTest>)

# link_tests(TARGET MAIN [LIBRARY...]), where MAIN is one of those two. The files of a target are compiled as
# one, which instantiates each template once, so their own names must differ.
function(link_tests target main)
    target_link_libraries(${target} PRIVATE ${main} enumeration ${ARGN})
    target_precompile_headers(${target} REUSE_FROM ${main})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${JOIN_SOURCES} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# CTest keeps the time. Qt Test would give all the rows of a function five minutes between them.
set(plain_desktop "QT_QPA_PLATFORMTHEME=;QT_SCALE_FACTOR=;LC_ALL=C.UTF-8;LANGUAGE=;QTEST_FUNCTION_TIMEOUT=3600000")
set(off_screen "QT_QPA_PLATFORM=offscreen;${plain_desktop}")

# add_test_program(NAME MAIN LAYER...) makes NAME_tests of the tests of those layers.
function(add_test_program program main)
    add_executable(${program}_tests)
    foreach(layer IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
        target_sources(${program}_tests PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source STEM name)
            add_test(NAME ${layer}/${name} COMMAND ${program}_tests ${name})
            set_tests_properties(${layer}/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${off_screen}")
        endforeach()
    endforeach()
    link_tests(${program}_tests ${main} ${ARGN})
endfunction()

foreach(layer IN ITEMS rules engine tools net cli)
    add_test_program(${layer} core_main ${layer})
endforeach()
add_test_program(model core_main text play crypto storage study session people school) # They share their helpers.
add_library(system_faults OBJECT support/system_faults.cpp)
target_include_directories(system_faults PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(system_faults PROPERTIES AUTOMOC OFF)
foreach(program IN ITEMS model_tests net_tests)
    target_link_libraries(${program} PRIVATE system_faults)
endforeach()
foreach(layer IN ITEMS ui app)
    add_test_program(${layer} window_main ${layer})
endforeach()

add_dependencies(cli_tests puntigato puntigato-cli) # These tests start the real programs.
add_dependencies(app_tests puntigato)

# Not subdirectories: Qt Test defines a macro by the folder, which the precompiled headers must share.
include(fuzz/fuzz.cmake)
include(gallery/gallery.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS monkey/*.cpp)
add_executable(monkey ${sources})
link_tests(monkey window_main)
add_test(NAME monkey COMMAND monkey 1 5000)
add_test(NAME monkey/repeats COMMAND ${CMAKE_COMMAND} -D MONKEY=$<TARGET_FILE:monkey> -D SEED=4 -D STEPS=800
    -P ${CMAKE_CURRENT_SOURCE_DIR}/monkey/repeats.cmake)
set_tests_properties(monkey monkey/repeats PROPERTIES TIMEOUT 600 ENVIRONMENT "${off_screen}")
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    add_test(NAME monkey/threads COMMAND monkey 1 5000 --threads)
    set_tests_properties(monkey/threads PROPERTIES TIMEOUT 600 ENVIRONMENT "${off_screen}")
endif()

add_test(NAME translations COMMAND ${CMAKE_COMMAND} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate>
    -D COPY_TO=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake)

if(LINUX)
    set(desktop ${CMAKE_CURRENT_SOURCE_DIR}/desktop)
    # add_desktop_test(NAME SCRIPT [WRAPPER])
    function(add_desktop_test name script)
        add_test(NAME desktop/${name} COMMAND ${desktop}/on_desktop.sh ${ARGN}
            /usr/bin/python3 -B ${desktop}/${script} $<TARGET_FILE:puntigato>)
        set_tests_properties(desktop/${name} PROPERTIES TIMEOUT 300)
        if(QT_FEATURE_accessibility_atspi_bridge STREQUAL OFF) # As in conda-forge's Qt.
            set_tests_properties(desktop/${name} PROPERTIES DISABLED ON)
        endif()
    endfunction()
    add_desktop_test(screen_reader screen_reader.py)
    add_desktop_test(host host.py)
    add_desktop_test(wayland wayland.py ${desktop}/on_wayland.sh)
    add_test(NAME namespaces/rooms
        COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/namespaces/rooms.py $<TARGET_FILE:puntigato-cli> 20)
    set_tests_properties(namespaces/rooms PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endif()

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources} support/window_driver.cpp)
target_link_libraries(benchmarks PRIVATE support ui)
add_executable(baseline EXCLUDE_FROM_ALL bench/field/baseline.cpp)
