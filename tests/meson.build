# Where doctest has no pkg-config file and there is no CMake, its one header will do.
doctest_dep = dependency('doctest', required: false, include_type: 'system')
if not doctest_dep.found() and not cpp.has_header('doctest/doctest.h', required: get_option('tests'))
  subdir_done()
endif

subdir('support')
subdir('core')
if not is_whole
  subdir_done()
endif

python = find_program('python3', native: true)
subdir('codecs')
subdir('present')
subdir('docs')
if is_variable('examples')
  subdir('examples')
endif
