cmake_minimum_required(VERSION 3.25)
project(Puntigato VERSION 3.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
# By default GCC frees memory so often that it spends a tenth of its time on that.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>")
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(JOIN_SOURCES "Compile the sources in a few large units, which is twice as fast" ON)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network LinguistTools)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

# moc and uic need no other target, so `autogen` alone prepares the sources for the linter.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)

add_subdirectory(src)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
