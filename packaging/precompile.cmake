# Given as CMAKE_PROJECT_INCLUDE, this makes every Qt target share one precompiled header, which more than
# halves a cold build. The usual build does without: it would hide a missing include, and stop clang-tidy.
function(share_precompiled_header folder)
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        get_target_property(uses_qt ${target} AUTOMOC)
        get_target_property(optional ${target} EXCLUDE_FROM_ALL)
        if(target STREQUAL model)
            target_precompile_headers(model PRIVATE <QCoreApplication> <QDateTime> <QDir> <QJsonObject> <QLocale>
                <QRect> <QRegularExpression> <QTimer> <QVariant> <deque> <mutex> <span> <thread>)
        elseif(type MATCHES "EXECUTABLE|STATIC_LIBRARY" AND uses_qt AND NOT optional)
            target_precompile_headers(${target} REUSE_FROM model)
        endif()
    endforeach()
    get_property(folders DIRECTORY ${folder} PROPERTY SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        share_precompiled_header(${inner})
    endforeach()
endfunction()

cmake_language(DEFER CALL share_precompiled_header ${PROJECT_SOURCE_DIR})
