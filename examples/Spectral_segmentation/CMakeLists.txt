cmake_minimum_required(VERSION 4.4)
project(Spectral_segmentation_Examples LANGUAGES CXX)

if(NOT TARGET CGAL::Spectral_segmentation)
  find_package(CGAL_Spectral_segmentation REQUIRED)
endif()
enable_testing()

foreach(example parts surfaces normalized_cuts power_iteration_clustering stages polyhedron polygon_soup point_cloud
                hierarchy progress cad_job solid corrections closed_parts)
  add_executable(${example}_example ${example}.cpp)
  target_link_libraries(${example}_example PRIVATE CGAL::Spectral_segmentation)
  add_test(NAME ${example}_example COMMAND ${example}_example)

  # Each example ends with a comment that gives the last line that it prints.
  file(STRINGS ${example}.cpp expected REGEX "^// Prints: ")
  string(REPLACE "// Prints: " "" expected "${expected}")
  set_tests_properties(${example}_example PROPERTIES PASS_REGULAR_EXPRESSION "(^|\n)${expected}\n$")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example}.cpp)
endforeach()
