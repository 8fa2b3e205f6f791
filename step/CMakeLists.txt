# The only part of the package that needs OpenCASCADE. It is a shared library, which the tool loads on demand.
add_library(Spectral_segmentation_STEP SHARED write_step.cpp)
add_library(CGAL::Spectral_segmentation_STEP ALIAS Spectral_segmentation_STEP)
add_library(Spectral_segmentation_OpenCASCADE INTERFACE)
target_include_directories(Spectral_segmentation_OpenCASCADE SYSTEM INTERFACE ${OpenCASCADE_INCLUDE_DIR})
target_link_libraries(Spectral_segmentation_OpenCASCADE INTERFACE $<TARGET_NAME_IF_EXISTS:TKSTEP>
                                                                  $<TARGET_NAME_IF_EXISTS:TKDESTEP> TKMesh TKShHealing
                                                                  TKTopAlgo)
target_link_libraries(Spectral_segmentation_STEP PUBLIC CGAL::Spectral_segmentation
                                                 PRIVATE $<BUILD_INTERFACE:Spectral_segmentation_OpenCASCADE>)
set_target_properties(Spectral_segmentation_STEP PROPERTIES OUTPUT_NAME CGAL_Spectral_segmentation_STEP
                                                            WINDOWS_EXPORT_ALL_SYMBOLS ON)
