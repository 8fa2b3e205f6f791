# Runs each example as a test. They share one translation unit, each in a namespace of its own, since the headers take
# nearly all of the compile time. The examples' own CMakeLists.txt builds them one by one.
set(folder ${PROJECT_SOURCE_DIR}/examples/Spectral_segmentation)
file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  file(STRINGS ${source} lines REGEX "^#include")
  list(APPEND includes ${lines})
  string(APPEND programs "namespace ${name}_example {\n#include \"${source}\"\n}\n")
  string(APPEND calls "  if(name == \"${name}\") return run(${name}_example::main, argv + 1);\n")

  # Each example ends with a comment that gives the last line that it prints.
  file(STRINGS ${source} expected REGEX "^// Prints: ")
  string(REPLACE "// Prints: " "" expected "${expected}")
  add_test(NAME ${name}_example COMMAND all_examples ${name})
  set_tests_properties(${name}_example PROPERTIES PASS_REGULAR_EXPRESSION "(^|\n)${expected}\n$")
endforeach()
list(JOIN includes "\n" includes)

file(CONFIGURE OUTPUT all_examples.cpp @ONLY CONTENT [[
@includes@
@programs@
int run(int (*example)(), char**) { return example(); }
int run(int (*example)(int, char**), char** argv) { return example(1, argv); }
int main(int argc, char** argv)
{
  const std::string name = argc > 1 ? argv[1] : "";
@calls@
  return 2;
}
]])
add_executable(all_examples ${PROJECT_BINARY_DIR}/all_examples.cpp)
target_include_directories(all_examples PRIVATE ${folder})
target_link_libraries(all_examples PRIVATE CGAL::Spectral_segmentation)
# Unoptimized, they compile in half the time, and run with CGAL's and Eigen's assertions.
target_compile_options(all_examples PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O0;-UNDEBUG>")
