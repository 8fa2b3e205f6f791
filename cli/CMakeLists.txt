if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "The tool needs GCC 16: install it, or set SPECTRAL_SEGMENTATION_TOOL=OFF for the library alone.")
endif()

macro(require package debian_package)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    message(FATAL_ERROR "The tool needs ${package}: install it (Debian: ${debian_package}), "
                        "or set SPECTRAL_SEGMENTATION_TOOL=OFF for the library alone.")
  endif()
endmacro()
require(CLI11 libcli11-dev)
require(nlohmann_json nlohmann-json3-dev)
require(PNG libpng-dev)
require(TinyGLTF libtinygltf-dev)
require(pugixml libpugixml-dev)
# libzip's own package file insists on its programs.
require(PkgConfig pkgconf)
pkg_check_modules(libzip REQUIRED QUIET IMPORTED_TARGET libzip)

# All but main(), for the tests and benchmarks too.
add_library(spectral_segment_core STATIC Model.cpp Transaction.cpp colors.cpp commands.cpp methods.cpp picture.cpp
                                         read.cpp report.cpp solid.cpp solid_report.cpp write.cpp)
set(formats Archive Package Table Tokenizer formats gltf gltf_output obj off package_output ply ply_header ply_output stl xyz)
list(TRANSFORM formats REPLACE .+ formats/\\0.cpp)
target_sources(spectral_segment_core PRIVATE ${formats})
target_include_directories(spectral_segment_core PUBLIC .)
target_compile_features(spectral_segment_core PUBLIC cxx_std_23)
target_link_libraries(spectral_segment_core PUBLIC CGAL::Spectral_segmentation nlohmann_json::nlohmann_json PNG::PNG
                                                   TinyGLTF::TinyGLTF pugixml::pugixml PkgConfig::libzip ${CMAKE_DL_LIBS})
# CGAL's headers take longer than these files, so they are compiled once for all.
set_target_properties(spectral_segment_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(CMAKE_BUILD_TYPE STREQUAL Sanitized) # CI's, in which optimizing this takes minutes.
  target_compile_options(spectral_segment_core PUBLIC -O0)
endif()
# More would lengthen the build by a minute, and the time goes in the library.
set(if_optimized $<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>)
target_compile_options(spectral_segment_core PRIVATE $<${if_optimized}:-O2>)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<${if_optimized}:-Og>)

add_executable(spectral-segment main.cpp)
target_link_libraries(spectral-segment PRIVATE spectral_segment_core CLI11::CLI11)
target_compile_definitions(spectral-segment PRIVATE SPECTRAL_SEGMENT_VERSION="${PROJECT_VERSION}")

if(TARGET Spectral_segmentation_STEP)
  # The tool loads it by name, from its own search path.
  add_dependencies(spectral-segment Spectral_segmentation_STEP)
  file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(spectral-segment PROPERTIES BUILD_RPATH ${PROJECT_BINARY_DIR}/step
                                                    INSTALL_RPATH "$<IF:$<BOOL:${APPLE}>,@loader_path,$ORIGIN>/${to_libraries}")
endif()

add_executable(generate-shape generate_shape.cpp)
target_link_libraries(generate-shape PRIVATE CGAL::Spectral_segmentation)
target_include_directories(generate-shape PRIVATE ../examples/Spectral_segmentation)

set_target_properties(spectral-segment generate-shape PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
