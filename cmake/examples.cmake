# Builds each example alone, as its own CMakeLists.txt says.
add_subdirectory(examples/Spectral_segmentation)
get_directory_property(examples DIRECTORY examples/Spectral_segmentation BUILDSYSTEM_TARGETS)
foreach(example ${examples})
  # Unoptimized, they compile in half the time, and run with CGAL's assertions.
  target_compile_options(${example} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O0;-UNDEBUG>")
endforeach()
