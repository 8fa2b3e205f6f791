find_package(Boost QUIET CONFIG COMPONENTS unit_test_framework)
if(NOT TARGET Boost::unit_test_framework)
  message(FATAL_ERROR "The tests need Boost.Test: install it (Debian: libboost-test-dev).")
endif()

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC Boost::unit_test_framework)

set(suites solver stages published parts surfaces exports scans clouds inputs topology cracks mesh_types readers writers
           scenes solids corrections pieces splitting)
list(TRANSFORM suites APPEND .cpp OUTPUT_VARIABLE sources)
# One translation unit, since CGAL's headers take most of the time.
add_executable(tests ${sources})
set_target_properties(tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(tests PRIVATE spectral_segment_core test_main)
target_include_directories(tests PRIVATE ../../examples/Spectral_segmentation)
# The time goes in the core, which keeps the build's optimization.
target_compile_options(tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
foreach(suite ${suites})
  add_test(NAME ${suite} COMMAND tests --run_test=${suite})
endforeach()

if(TARGET Spectral_segmentation_STEP)
  target_sources(tests PRIVATE step.cpp)
  target_link_libraries(tests PRIVATE Spectral_segmentation_STEP Spectral_segmentation_OpenCASCADE)
  add_test(NAME step_files COMMAND tests --run_test=step_files)
  add_test(NAME solid_command COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/solid_command.sh ${PROJECT_BINARY_DIR})
endif()

add_executable(internal_tests internals.cpp)
target_link_libraries(internal_tests PRIVATE Spectral_segmentation_baseline test_main)
add_test(NAME internals COMMAND internal_tests)

add_test(NAME command_line COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh ${PROJECT_BINARY_DIR})
set(flags "-I$<JOIN:$<TARGET_PROPERTY:tests,INCLUDE_DIRECTORIES>,;-I>"
             "-isystem$<TARGET_PROPERTY:Eigen3::Eigen,INTERFACE_INCLUDE_DIRECTORIES>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND flags -Wno-template-body) # For CGAL 5.
endif()
add_test(NAME misuse COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/misuse.sh ${CMAKE_CXX_COMPILER} -std=c++17
                             -DCGAL_LINKED_WITH_SPECTRAL_SEGMENTATION "${flags}" COMMAND_EXPAND_LISTS)
add_test(NAME mixed_flags COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/mixed_flags.sh $<TARGET_FILE:Spectral_segmentation>
                                  ${CMAKE_CXX_COMPILER} "${flags}" COMMAND_EXPAND_LISTS)
add_test(NAME packaging COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/packaging.sh ${PROJECT_SOURCE_DIR}
                                ${PROJECT_BINARY_DIR})
set_tests_properties(misuse mixed_flags packaging PROPERTIES LABELS compiles COST 100) # The longest start first.
