doctest_dep = dependency('doctest', required: get_option('tests'), include_type: 'system')
if not doctest_dep.found()
  subdir_done()
endif

subdir('support')
subdir('core')
subdir('codecs')
subdir('present')
if is_variable('examples')
  subdir('examples')
endif
