core_test_sources = allocation_watcher + files(
  'arithmetic_test.cpp',
  'compare_test.cpp',
  'convert_test.cpp',
  'draws.cpp',
  'effects_test.cpp',
  'guarded.cpp',
  'memory_test.cpp',
  'model.cpp',
  'pitfalls_test.cpp',
  'property_test.cpp',
  'shapes_test.cpp',
  'surface_test.cpp',
  'text_test.cpp',
  'transform_test.cpp',
)
core_test_deps = [test_support_dep, threads_dep]

# The outside oracle for the arithmetic: GDI on Windows, and pixman elsewhere.
if on_windows
  core_test_sources += files('gdi_oracle_test.cpp')
  core_test_deps += cpp.find_library('msimg32')
else
  oracle = meson.is_cross_build() ? false : get_option('tests')
  pixman_oracle_dep = dependency('pixman-1', required: oracle, include_type: 'system')
  if pixman_oracle_dep.found()
    core_test_sources += files('pixman_test.cpp')
    core_test_deps += pixman_oracle_dep
  else
    warning('pixman is missing, so the arithmetic is not checked against it')
  endif
endif

test(
  'core',
  executable(
    'core-tests',
    core_test_sources,
    dependencies: core_test_deps,
    override_options: ['optimization=1'],
  ),
  timeout: 300,
)

if not is_whole
  subdir_done()
endif

# Apart, because these are the tests that ThreadSanitizer runs.
test(
  'frames',
  executable(
    'frame-tests',
    allocation_watcher,
    'back_buffer_test.cpp',
    'random_frames.cpp',
    'renderer_test.cpp',
    'sharing_test.cpp',
    dependencies: [present_dep, test_support_dep],
    override_options: ['optimization=0'],
  ),
  timeout: 300,
)
