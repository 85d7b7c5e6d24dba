codecs_tests = executable(
  'codecs-tests',
  'files.cpp',
  'golden_test.cpp',
  'png_test.cpp',
  dependencies: [codecs_dep, test_support_dep],
  override_options: ['optimization=0'],
)
test('codecs', codecs_tests, timeout: 120)
