# One target for each layer, made of every source in its folder. docs/contributors/architecture.md has the rules.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(resources ${PROJECT_SOURCE_DIR}/resources)

function(add_layer layer)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp ${layer}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    add_library(${layer} STATIC ${sources})
    target_include_directories(${layer} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${layer} PUBLIC ${ARGN})
endfunction()

# Compiles the files of each folder as one, which instantiates Qt's templates once, so their own names must
# differ within a folder.
function(join_folders layer)
    if(WIN32) # The macros of windows.h would reach the files that follow.
        return()
    endif()
    set_target_properties(${layer} PROPERTIES UNITY_BUILD ${JOIN_SOURCES} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${layer} SOURCES)
    foreach(source IN LISTS sources)
        if(source MATCHES "([^/]+)/[^/]+\\.cpp$")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
        endif()
    endforeach()
    target_compile_options(${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # As for tests.
endfunction()

# Headers are most of the work of compiling a file, so they are precompiled. The linter reads each file
# without that, and so still finds a missing include.
add_layer(rules)
target_precompile_headers(rules PRIVATE <algorithm> <array> <atomic> <chrono> <functional> <memory> <mutex>
    <optional> <span> <string> <thread> <variant> <vector>)
find_package(Threads REQUIRED)
add_layer(engine rules Threads::Threads)
if(MINGW) # Its stack is not aligned for wide vectors: GCC bug 54412.
    target_compile_options(engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
set_source_files_properties(engine/dots/book/shipped_book.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS BOOK_FILE="${resources}/book/openings.bin" OBJECT_DEPENDS ${resources}/book/openings.bin)

add_layer(tools engine)
add_executable(make-book EXCLUDE_FROM_ALL tools/book/main.cpp)
target_link_libraries(make-book PRIVATE tools)
add_executable(make-puzzles EXCLUDE_FROM_ALL tools/puzzles/main.cpp)
target_link_libraries(make-puzzles PRIVATE tools)
add_executable(train-network EXCLUDE_FROM_ALL tools/trainer/main.cpp)
target_link_libraries(train-network PRIVATE tools)

set(CMAKE_AUTOMOC ON)

# What follows spends its time in Qt or in the engine, and would only take longer to compile.
add_compile_options($<$<CONFIG:Release>:-O1>)

set(core_headers <QCoreApplication> <QDateTime> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QLocale> <QMap> <QSet> <QSettings> <QTimer> <QVariant> <condition_variable> <deque> <span> <thread>)
set(widget_headers ${core_headers} <QAction> <QApplication> <QBoxLayout> <QDialog> <QGraphicsScene>
    <QGraphicsView> <QKeyEvent> <QLabel> <QLineEdit> <QMainWindow> <QPainter> <QPainterPath> <QPushButton>
    <QStyledItemDelegate> <QVariantAnimation>)
set(core_headers ${core_headers} PARENT_SCOPE)
set(widget_headers ${widget_headers} PARENT_SCOPE)

# The model: each of these layers uses the one before it.
add_layer(text rules Qt6::Core)
add_layer(play text engine)
add_layer(crypto play ${SODIUM_LIBRARY})
target_include_directories(crypto SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR})
add_layer(storage crypto)
add_layer(study storage)
add_layer(session study)
add_layer(people session)
add_layer(school people)
join_folders(text)
target_precompile_headers(text PRIVATE ${core_headers})
foreach(layer IN ITEMS play crypto storage study session people school)
    join_folders(${layer})
    target_precompile_headers(${layer} REUSE_FROM text)
endforeach()
if(WIN32) # It is linked statically there.
    file(GLOB sources crypto/*.cpp)
    set_source_files_properties(${sources} PROPERTIES COMPILE_DEFINITIONS SODIUM_STATIC SKIP_PRECOMPILE_HEADERS ON)
endif()
set_source_files_properties(session/options/options.cpp PROPERTIES
    COMPILE_DEFINITIONS PUNTIGATO_VERSION="${PROJECT_VERSION}")
file(GLOB colours CONFIGURE_DEPENDS ${resources}/colours/*.tsv)
qt_add_resources(play colours BASE ${resources} PREFIX / FILES ${colours})
qt_add_resources(study course BASE ${resources} PREFIX /
    FILES ${resources}/course/lessons.json ${resources}/course/puzzles.json)
include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)

add_layer(net school Qt6::Network)
join_folders(net)
target_precompile_headers(net PRIVATE ${core_headers} <QTcpSocket>)

add_layer(cli net)
join_folders(cli)
qt_add_executable(puntigato-cli cli/main.cpp)
target_link_libraries(puntigato-cli PRIVATE cli)

set(CMAKE_AUTOUIC ON)
file(GLOB CMAKE_AUTOUIC_SEARCH_PATHS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*)
add_layer(ui net Qt6::Widgets $<$<PLATFORM_ID:Windows>:winmm>)
join_folders(ui)
file(GLOB icons ${resources}/icons/*.png)
target_precompile_headers(ui PRIVATE ${widget_headers})
qt_add_resources(ui look BASE ${resources} PREFIX / FILES ${resources}/theme.qss ${icons})
qt_add_resources(ui guides BASE ${PROJECT_SOURCE_DIR}/docs PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/docs/guides/docentes.md ${PROJECT_SOURCE_DIR}/docs/guides/teachers.md)

add_layer(app ui)
qt_add_executable(puntigato WIN32 app/main.cpp)
target_link_libraries(puntigato PRIVATE app)

foreach(target IN ITEMS engine tools)
    target_precompile_headers(${target} REUSE_FROM rules)
endforeach()
foreach(target IN ITEMS cli puntigato-cli)
    target_precompile_headers(${target} REUSE_FROM net)
endforeach()
foreach(target IN ITEMS app puntigato)
    target_precompile_headers(${target} REUSE_FROM ui)
endforeach()
if(WIN32) # Qt gives it a macro of its own there.
    set_source_files_properties(app/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
