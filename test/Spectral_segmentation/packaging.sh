#!/usr/bin/env bash
# A project outside the checkout runs the README's example in three ways. usage: packaging.sh SOURCE BUILD
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
source=$1 build=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mkdir user
awk '/^```/ && inside {exit} inside; /^```cpp/ {inside = 1}' "$source/README.md" >user/main.cpp
"$build/generate-shape" animal >animal.off
cat >user/CMakeLists.txt <<'PROJECT'
cmake_minimum_required(VERSION 4.4)
project(user CXX)
if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(segmentation GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(segmentation)
  get_directory_property(folders DIRECTORY ${segmentation_SOURCE_DIR} SUBDIRECTORIES)
  list(FILTER folders EXCLUDE REGEX /src$)
  if(folders OR CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "The subproject builds more than it should, or sets the build type.")
  endif()
else()
  find_package(CGAL_Spectral_segmentation 0.1 REQUIRED)
endif()
add_executable(user main.cpp)
target_link_libraries(user PRIVATE CGAL::Spectral_segmentation)
PROJECT

# The headers are at one path each time, so that ccache compiles the example only once for the first two.
try() {
  rm -rf out
  cmake -S user -B out -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
  cmake --build out
  [[ $(out/user animal.off) == "7 parts" ]]
  [[ $(grep 'command.*user/main.cpp' out/compile_commands.json) != *@(-march|-mavx|-Wall|Eigen=)* ]]
}

cmake --install "$build" --prefix "$work/installed"
mv installed package
package/bin/spectral-segment --version
"$build/generate-shape" plate >plate.off
[[ ! -d $build/step ]] || package/bin/spectral-segment solid plate.off -o plate.step
try -DCMAKE_PREFIX_PATH="$work/package"
cmake -S "$source/examples/Spectral_segmentation" -B examples -DCMAKE_PREFIX_PATH="$work/package"
message=$(cmake -S user -B lacking -DCMAKE_PREFIX_PATH="$work/package" -DCMAKE_DISABLE_FIND_PACKAGE_Eigen3=ON 2>&1 || true)
[[ $message == *libeigen3-dev* ]]

rm -r package
cpack --config "$build/CPackConfig.cmake" -B archive
mkdir package
tar -xf archive/*.tar.gz -C package --strip-components=1
try -DCMAKE_PREFIX_PATH="$work/package"

mkdir repository
cp -r "$source"/{CMakeLists.txt,cmake,cli,include,src} repository
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -q -m snapshot
try -DREPOSITORY="file://$work/repository" -DSPECTRAL_SEGMENTATION_{USE_TBB,WIDE_VECTORS}=OFF
[[ $(grep -c -- -DCGAL_LINKED_WITH_TBB out/compile_commands.json) == 0 ]]
