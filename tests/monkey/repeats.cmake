# Runs the monkey twice with one seed, and fails unless it leaves the same trail.
foreach(run IN ITEMS first second)
    execute_process(COMMAND ${MONKEY} ${SEED} ${STEPS} --trail OUTPUT_VARIABLE ${run} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
if(NOT first STREQUAL second)
    file(WRITE monkey-first.txt "${first}")
    file(WRITE monkey-second.txt "${second}")
    message(FATAL_ERROR "Seed ${SEED} did not repeat: compare ${CMAKE_CURRENT_BINARY_DIR}/monkey-*.txt")
endif()
