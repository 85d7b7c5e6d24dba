# Defines softblit::core, softblit::codecs and softblit::present, as far as they are installed.
# The pkg-config files beside this one know what each was built with.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)

function(_softblit_import part)
  get_filename_component(prefix "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../pkgconfig" ABSOLUTE)
  pkg_check_modules(_softblit_${part} QUIET IMPORTED_TARGET "${prefix}/softblit-${part}.pc")
  set(softblit_${part}_FOUND ${_softblit_${part}_FOUND} PARENT_SCOPE)
  if(_softblit_${part}_FOUND AND NOT TARGET softblit::${part})
    add_library(softblit::${part} INTERFACE IMPORTED)
    target_link_libraries(softblit::${part} INTERFACE PkgConfig::_softblit_${part})
    target_compile_features(softblit::${part} INTERFACE cxx_std_20)
  endif()
endfunction()

_softblit_import(core)
_softblit_import(codecs)
_softblit_import(present)

foreach(_softblit_part IN ITEMS core ${softblit_FIND_COMPONENTS})
  if(NOT softblit_${_softblit_part}_FOUND)
    set(softblit_FOUND FALSE)
    set(softblit_NOT_FOUND_MESSAGE "pkg-config finds no softblit-${_softblit_part}, or not all that it needs")
  endif()
endforeach()
