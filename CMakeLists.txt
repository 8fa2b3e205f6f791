cmake_minimum_required(VERSION 3.21...3.31)
project(CGAL_Spectral_segmentation VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Cuts 3D shapes into meaningful pieces")

option(SPECTRAL_SEGMENTATION_TOOL "Build spectral-segment" ${PROJECT_IS_TOP_LEVEL})
option(SPECTRAL_SEGMENTATION_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(SPECTRAL_SEGMENTATION_TESTS "Build the tests" OFF)
option(SPECTRAL_SEGMENTATION_EXAMPLES "Build the examples, and run them as tests" OFF)
option(SPECTRAL_SEGMENTATION_BENCHMARKS "Build the benchmarks" OFF)
option(SPECTRAL_SEGMENTATION_NATIVE "Compile our own programs for this processor only" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
if(SPECTRAL_SEGMENTATION_MISSING)
  message(FATAL_ERROR "${SPECTRAL_SEGMENTATION_MISSING}")
endif()

add_library(Spectral_segmentation INTERFACE)
add_library(CGAL::Spectral_segmentation ALIAS Spectral_segmentation)
target_include_directories(Spectral_segmentation INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(Spectral_segmentation INTERFACE cxx_std_17)
# An installed package finds its dependencies anew, so that it can be moved.
target_link_libraries(Spectral_segmentation INTERFACE $<BUILD_INTERFACE:CGAL::Spectral_segmentation_dependencies>)

# What follows holds for this directory and those below, and so never reaches a parent project.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra $<$<BOOL:${SPECTRAL_SEGMENTATION_NATIVE}>:-march=native>)
  # GCC's optimizer warns about branches of Eigen's vector code that never run.
  add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-array-bounds>")
endif()

if(SPECTRAL_SEGMENTATION_TOOL OR SPECTRAL_SEGMENTATION_TESTS OR SPECTRAL_SEGMENTATION_BENCHMARKS)
  add_subdirectory(cli)
endif()
if(SPECTRAL_SEGMENTATION_TESTS OR SPECTRAL_SEGMENTATION_EXAMPLES)
  enable_testing()
endif()
if(SPECTRAL_SEGMENTATION_TESTS)
  add_subdirectory(test/Spectral_segmentation)
endif()
if(SPECTRAL_SEGMENTATION_EXAMPLES)
  include(cmake/examples.cmake)
endif()
if(SPECTRAL_SEGMENTATION_BENCHMARKS)
  add_subdirectory(benchmark/Spectral_segmentation)
endif()
if(SPECTRAL_SEGMENTATION_INSTALL)
  include(cmake/install.cmake)
endif()
