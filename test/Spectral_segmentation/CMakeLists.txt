find_package(Boost QUIET CONFIG COMPONENTS unit_test_framework)
if(NOT TARGET Boost::unit_test_framework)
  message(FATAL_ERROR "The tests need Boost.Test: install it (Debian: libboost-test-dev).")
endif()

set(suites solver stages published parts surfaces inputs mesh_types files)
list(TRANSFORM suites APPEND .cpp OUTPUT_VARIABLE sources)
# One translation unit, since the headers take most of the time. The tool's is a second, which shows that two link.
add_executable(tests main.cpp ${sources})
set_target_properties(tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(tests PRIVATE spectral_segment_core Boost::unit_test_framework)
target_include_directories(tests PRIVATE ../../examples/Spectral_segmentation)
foreach(suite ${suites})
  add_test(NAME ${suite} COMMAND tests --run_test=${suite})
endforeach()

add_test(NAME command_line COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh ${PROJECT_BINARY_DIR})
add_test(NAME misuse COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/misuse.sh ${CMAKE_CXX_COMPILER} -std=c++17
                             "-I$<JOIN:$<TARGET_PROPERTY:tests,INCLUDE_DIRECTORIES>,;-I>" COMMAND_EXPAND_LISTS)
add_test(NAME packaging COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/packaging.sh ${PROJECT_SOURCE_DIR}
                                ${PROJECT_BINARY_DIR})
set_tests_properties(misuse packaging PROPERTIES LABELS compiles)
