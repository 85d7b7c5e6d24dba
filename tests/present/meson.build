present_test_sources = files('loop_test.cpp', 'presenter_test.cpp', 'screens.cpp')

if on_windows
  present_test_sources += files('embed_test.cpp', 'gdi_test.cpp')
  present_test_sources += import('windows').compile_resources(
    'resources.rc',
    depend_files: 'two_pixels.bmp',
    include_directories: '.',
  )
endif

present_tests = executable(
  'present-tests',
  present_test_sources,
  dependencies: [present_dep, test_support_dep],
  override_options: ['optimization=0'],
)
# Its windows need the keyboard and the mouse to themselves.
test('present', present_tests, timeout: 120, is_parallel: not on_windows)
