doctest_dep = dependency('doctest', required: get_option('tests'), include_type: 'system')
if not doctest_dep.found()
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
