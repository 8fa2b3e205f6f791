include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/${PROJECT_NAME})
write_basic_package_version_file(${PROJECT_NAME}ConfigVersion.cmake COMPATIBILITY SameMinorVersion)

install(DIRECTORY include/CGAL TYPE INCLUDE)
install(TARGETS Spectral_segmentation EXPORT targets)
if(TARGET Spectral_segmentation_STEP)
  install(TARGETS Spectral_segmentation_STEP EXPORT targets)
endif()
install(EXPORT targets NAMESPACE CGAL:: DESTINATION ${package_directory})
install(FILES cmake/${PROJECT_NAME}Config.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/${PROJECT_NAME}ConfigVersion.cmake DESTINATION ${package_directory})
install(FILES LICENSE README.md TYPE DOC)
if(SPECTRAL_SEGMENTATION_TOOL)
  install(TARGETS spectral-segment)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  include(CPack)
endif()
