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

# join_sources(LAYER [FOLDERS...]) compiles a layer's files in a few large units. That takes half the time of
# compiling each file alone, because each template is instantiated once for the whole unit. Each FOLDERS is a
# regular expression for the subfolders that make one unit, and the other files make one more. A unit should
# compile in about 20 seconds, which is the wait after a change. Its files' private names must all differ.
function(join_sources layer)
    set_target_properties(${layer} PROPERTIES UNITY_BUILD ${JOIN_SOURCES} UNITY_BUILD_MODE GROUP)
    target_compile_options(${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # As for tests.
    get_target_property(sources ${layer} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$") # The macros of windows.h would reach the other files.
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP others)
    foreach(folders IN LISTS ARGN)
        set(unit ${sources})
        list(FILTER unit INCLUDE REGEX "/src/${layer}/(${folders})/")
        string(REGEX REPLACE "^([a-z]+/)?([a-z_]+).*" "\\2" name ${folders})
        set_source_files_properties(${unit} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

add_layer(rules)
join_sources(rules)
find_package(Threads REQUIRED)
add_layer(engine rules Threads::Threads)
join_sources(engine coach/dots|coach/grid|coach/review dots/search|dots/book|dots/neural)
# The networks' rows are aligned to 64 bytes, which GCC remarks that it has passed differently since 2011.
target_compile_options(engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
if(MINGW) # Its stack is not aligned for wide vectors: GCC bug 54412.
    target_compile_options(engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
set_source_files_properties(engine/dots/book/shipped_book.cpp PROPERTIES
    COMPILE_DEFINITIONS BOOK_FILE="${resources}/book/openings.bin" OBJECT_DEPENDS ${resources}/book/openings.bin)

add_layer(tools engine)
join_sources(tools puzzles trainer)
add_executable(make-book EXCLUDE_FROM_ALL tools/book/main.cpp)
target_link_libraries(make-book PRIVATE tools)
add_executable(make-puzzles EXCLUDE_FROM_ALL tools/puzzles/main.cpp)
target_link_libraries(make-puzzles PRIVATE tools)
add_executable(train-network EXCLUDE_FROM_ALL tools/trainer/main.cpp)
target_link_libraries(train-network PRIVATE tools)

set(CMAKE_AUTOMOC ON)

# What follows spends its time in Qt or in the engine, and would only take longer to compile.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Qt's headers are slow to read, so they are precompiled. The linter reads each file alone and without them,
# and so still finds a missing include.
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
foreach(layer IN ITEMS text play crypto storage study session people)
    join_sources(${layer})
endforeach()
join_sources(school classroom|report records|access|teaching)
target_precompile_headers(text PRIVATE ${core_headers})
foreach(layer IN ITEMS play crypto storage study session people school)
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
join_sources(net host guest|roles)

add_layer(cli net)
join_sources(cli)
qt_add_executable(puntigato-cli cli/main.cpp)
target_link_libraries(puntigato-cli PRIVATE cli)

set(CMAKE_AUTOUIC ON)
file(GLOB CMAKE_AUTOUIC_SEARCH_PATHS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*)
add_layer(ui net Qt6::Widgets $<$<PLATFORM_ID:Windows>:winmm>)
join_sources(ui classroom|tournament window|commands|navigation|page|rooms analysis|coach|course|review|sheets
    game|history|home|path|people|players)
file(GLOB icons ${resources}/icons/*.png)
target_precompile_headers(ui PRIVATE ${widget_headers})
qt_add_resources(ui look BASE ${resources} PREFIX / FILES ${resources}/theme.qss ${icons})
file(GLOB_RECURSE guides CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/guides/*)
qt_add_resources(ui guides BASE ${PROJECT_SOURCE_DIR}/docs PREFIX / FILES ${guides})

add_layer(app ui)
join_sources(app)
qt_add_executable(puntigato WIN32 app/main.cpp)
target_link_libraries(puntigato PRIVATE app)

foreach(target IN ITEMS net cli puntigato-cli)
    target_precompile_headers(${target} REUSE_FROM text)
endforeach()
foreach(target IN ITEMS app puntigato)
    target_precompile_headers(${target} REUSE_FROM ui)
endforeach()
if(WIN32) # Qt gives it a macro of its own there.
    set_source_files_properties(app/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
