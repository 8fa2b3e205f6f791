# The core, compiled once for each instruction set. dispatch.cpp picks a copy when the program runs.
include(CheckCXXSourceCompiles)
include(CheckLinkerFlag)

# Inline functions of the standard library have the same symbols in every copy, and a linker would share them: a
# processor without AVX could then meet AVX code. So each copy is sealed: linked into one object whose symbols are local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_OBJCOPY)
  check_linker_flag(CXX -Wl,--force-group-allocation SPECTRAL_SEGMENTATION_CAN_SEAL)
  check_cxx_source_compiles("#ifndef __x86_64__\n#error\n#endif\nint main() {}" SPECTRAL_SEGMENTATION_IS_X86_64)
endif()

add_library(Spectral_segmentation STATIC dispatch.cpp)
add_library(CGAL::Spectral_segmentation ALIAS Spectral_segmentation)
target_include_directories(Spectral_segmentation PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(Spectral_segmentation PUBLIC cxx_std_17)
target_compile_definitions(Spectral_segmentation PUBLIC CGAL_LINKED_WITH_SPECTRAL_SEGMENTATION)
# An installed package finds its dependencies anew, so that it can be moved.
target_link_libraries(Spectral_segmentation PUBLIC $<BUILD_INTERFACE:CGAL::Spectral_segmentation_dependencies>)
set_target_properties(Spectral_segmentation PROPERTIES OUTPUT_NAME CGAL_Spectral_segmentation DEBUG_POSTFIX d
                                                       POSITION_INDEPENDENT_CODE ON)

# What is hot there is inlined by hand. So -O2 will do, which shortens the longest step of the build.
set_source_files_properties(surfaces.cpp PROPERTIES COMPILE_OPTIONS
                            "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>")

# add_copy(NAME FILE_OF_SURFACES FLAGS...)
function(add_copy name surfaces)
  set(copy Spectral_segmentation_${name})
  set(table cgal_spectral_segmentation_${name})
  add_library(${copy} OBJECT spectral.cpp ${surfaces} parts.cpp geometry.cpp table.cpp)
  target_include_directories(${copy} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_compile_features(${copy} PUBLIC cxx_std_17)
  target_link_libraries(${copy} PUBLIC CGAL::Spectral_segmentation_dependencies)
  # Eigen's layouts and allocations follow the flags, so the core's must not share symbols with the user's.
  target_compile_definitions(${copy} PUBLIC CGAL_SPECTRAL_SEGMENTATION_BUILDING Eigen=CGAL_Spectral_segmentation_Eigen
                                            Spectra=CGAL_Spectral_segmentation_Spectra
                                     PRIVATE CGAL_SPECTRAL_SEGMENTATION_TABLE=${table})
  # The user's files bring the threads, so the library suits programs with and without TBB.
  target_compile_options(${copy} PUBLIC -UCGAL_LINKED_WITH_TBB)
  target_compile_options(${copy} PRIVATE ${ARGN} $<$<CXX_COMPILER_ID:MSVC>:/bigobj>
                                         "$<$<BOOL:${MINGW}>:-Wa,-mbig-obj>")
  set_target_properties(${copy} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD OFF)
  if(NOT SPECTRAL_SEGMENTATION_CAN_SEAL)
    target_sources(Spectral_segmentation PRIVATE $<TARGET_OBJECTS:${copy}>)
    return()
  endif()

  # objcopy needs machine code, and can make no unique symbol local.
  target_compile_options(${copy} PRIVATE -fno-lto $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
  # Once sealed, each file would register the globals of all with Clang's AddressSanitizer.
  target_compile_options(${copy} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:-fno-sanitize-address-globals-dead-stripping;-Qunused-arguments>")
  set_target_properties(${copy} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  if(ARGN)
    # Static initializers would run on every processor. Those of the baseline copy do all that is needed.
    set(drop_initializers --remove-section=.init_array* --remove-section=.fini_array*)
  endif()
  # Only the flags that choose the linker and the processor: others, such as a sanitizer's, would add libraries.
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_EXE_LINKER_FLAGS}")
  list(FILTER flags INCLUDE REGEX "^(-m32|-m64|-mx32|-fuse-ld=.*|--target=.*|-B.+)$")
  if(CMAKE_CXX_COMPILER_TARGET AND CMAKE_CXX_COMPILE_OPTIONS_TARGET)
    list(APPEND flags ${CMAKE_CXX_COMPILE_OPTIONS_TARGET}${CMAKE_CXX_COMPILER_TARGET})
  endif()
  separate_arguments(wrapped NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1}") # As in CXX="ccache g++".
  set(sealed ${CMAKE_CURRENT_BINARY_DIR}/${name}$<CONFIG>.o)
  # Type information stays global, so that the user's code catches the core's exceptions.
  add_custom_command(
    OUTPUT ${sealed}
    COMMAND ${CMAKE_CXX_COMPILER} ${wrapped} ${flags} -r -nostdlib -Wl,--force-group-allocation
            $<TARGET_OBJECTS:${copy}> -o ${sealed}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=${table} --keep-global-symbol=_ZT[IS]*
            ${drop_initializers} ${sealed}
    DEPENDS ${copy} $<TARGET_OBJECTS:${copy}>
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(Spectral_segmentation PRIVATE ${sealed})
endfunction()

add_copy(baseline surfaces.cpp)
if(SPECTRAL_SEGMENTATION_WIDE_VECTORS AND SPECTRAL_SEGMENTATION_CAN_SEAL AND SPECTRAL_SEGMENTATION_IS_X86_64)
  add_copy(avx2 surfaces.cpp -mavx2 -mfma)
  target_compile_definitions(Spectral_segmentation PRIVATE CGAL_SPECTRAL_SEGMENTATION_WIDE_COPIES)
  if(SPECTRAL_SEGMENTATION_AVX512)
    add_copy(avx512 surfaces_of_avx2.cpp -mavx2 -mfma -mavx512f -mavx512dq -mavx512vl -mavx512bw)
    target_compile_definitions(Spectral_segmentation PRIVATE CGAL_SPECTRAL_SEGMENTATION_AVX512_COPY)
  endif()
endif()
