cmake_minimum_required(VERSION 3.21...3.31)
project(Spectral_segmentation_Examples LANGUAGES CXX)

if(NOT TARGET CGAL::Spectral_segmentation)
  find_package(CGAL_Spectral_segmentation REQUIRED)
endif()
enable_testing()

foreach(example parts surfaces normalized_cuts power_iteration_clustering stages polyhedron polygon_soup point_cloud
                hierarchy progress cad_job)
  add_executable(${example}_example ${example}.cpp)
  target_link_libraries(${example}_example PRIVATE CGAL::Spectral_segmentation)
  add_test(NAME ${example}_example COMMAND ${example}_example)
endforeach()
