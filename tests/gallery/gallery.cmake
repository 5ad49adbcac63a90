# One tour of the screens serves both the pictures and the test. Each WxH.json describes a display.
add_library(tour STATIC gallery/class_screens.cpp gallery/room_screens.cpp gallery/screens.cpp gallery/tour.cpp)
link_tests(tour window_main)

add_executable(gallery EXCLUDE_FROM_ALL gallery/main.cpp gallery/contact_sheets.cpp)
link_tests(gallery window_main tour)

add_executable(gallery_tests gallery/legibility_test.cpp gallery/legibility.cpp gallery/drawn_text.cpp)
link_tests(gallery_tests window_main tour)

file(GLOB displays RELATIVE ${CMAKE_CURRENT_LIST_DIR} gallery/*.json)
foreach(display IN LISTS displays)
    cmake_path(GET display STEM size)
    add_test(NAME gallery/${size} COMMAND gallery_tests legibility_test WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
    set_tests_properties(gallery/${size} PROPERTIES
        TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=${display};${plain_desktop}")
endforeach()
