# Each folder of seeds/ has a target of its name. With LIBFUZZER it is a fuzzer, and otherwise a test that
# replays the folder.
add_library(fuzz_libfuzzer OBJECT EXCLUDE_FROM_ALL fuzz/libfuzzer.cpp)
target_link_libraries(fuzz_libfuzzer PUBLIC support cli)
add_library(fuzz_replay OBJECT fuzz/replay.cpp)
link_tests(fuzz_replay core_main cli)
add_custom_target(fuzzers)
if(LIBFUZZER) # Watching the comparisons of editDistance would take most of the time.
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/text/typed_text.cpp TARGET_DIRECTORY text
        PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize-coverage=trace-cmp" SKIP_PRECOMPILE_HEADERS ON)
endif()

file(GLOB folders CONFIGURE_DEPENDS fuzz/seeds/*)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    add_executable(fuzz_${name} fuzz/${name}.cpp)
    set_target_properties(fuzz_${name} PROPERTIES AUTOMOC OFF)
    add_dependencies(fuzzers fuzz_${name})
    if(LIBFUZZER)
        target_link_libraries(fuzz_${name} PRIVATE fuzz_libfuzzer -fsanitize=fuzzer)
    else()
        link_tests(fuzz_${name} core_main fuzz_replay cli)
        add_test(NAME fuzz/${name} COMMAND fuzz_${name} replay WORKING_DIRECTORY ${folder})
        set_tests_properties(fuzz/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT LC_ALL=C.UTF-8)
    endif()
endforeach()
