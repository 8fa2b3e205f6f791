# Defines CGAL::Spectral_segmentation_dependencies, or says in SPECTRAL_SEGMENTATION_MISSING what to install.
# Both the source tree and the installed package include this file.
set(SPECTRAL_SEGMENTATION_MISSING "")
if(TARGET CGAL::Spectral_segmentation_dependencies)
  return()
endif()

option(SPECTRAL_SEGMENTATION_USE_TBB "Use TBB for threads if it is found" ON)

find_package(CGAL QUIET)
find_package(Eigen3 QUIET NO_MODULE)
# Spectra's own package file insists on Eigen 3.
find_path(SPECTRA_INCLUDE_DIR Spectra/SymEigsShiftSolver.h)
if(SPECTRAL_SEGMENTATION_USE_TBB)
  find_package(TBB QUIET NO_MODULE)
endif()

if(NOT TARGET CGAL::CGAL OR CGAL_VERSION VERSION_LESS 5.5)
  string(APPEND SPECTRAL_SEGMENTATION_MISSING "Install CGAL 5.5 or later (Debian: libcgal-dev), or set CGAL_DIR.\n")
endif()
if(NOT TARGET Eigen3::Eigen OR Eigen3_VERSION VERSION_LESS 3.4)
  string(APPEND SPECTRAL_SEGMENTATION_MISSING
         "Install Eigen 3.4 or later (Debian: libeigen3-dev), or set Eigen3_DIR.\n")
endif()
if(NOT SPECTRA_INCLUDE_DIR)
  string(APPEND SPECTRAL_SEGMENTATION_MISSING
         "Install Spectra 1.0 or later (Debian: libspectra-dev), or set SPECTRA_INCLUDE_DIR.\n")
endif()
if(SPECTRAL_SEGMENTATION_MISSING)
  return()
endif()

add_library(CGAL::Spectral_segmentation_dependencies INTERFACE IMPORTED)
target_link_libraries(CGAL::Spectral_segmentation_dependencies INTERFACE CGAL::CGAL Eigen3::Eigen)
target_include_directories(CGAL::Spectral_segmentation_dependencies INTERFACE ${SPECTRA_INCLUDE_DIR})
if(CGAL_VERSION VERSION_LESS 6)
  # It has templates that are never used, and that GCC refuses since version 15 (CGAL's issue 8313).
  target_compile_options(CGAL::Spectral_segmentation_dependencies INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-template-body>)
endif()
if(SPECTRAL_SEGMENTATION_USE_TBB AND TARGET TBB::tbb)
  target_link_libraries(CGAL::Spectral_segmentation_dependencies INTERFACE TBB::tbb TBB::tbbmalloc)
  target_compile_definitions(CGAL::Spectral_segmentation_dependencies INTERFACE CGAL_LINKED_WITH_TBB)
endif()
