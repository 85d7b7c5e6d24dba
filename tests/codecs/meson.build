codecs_tests = executable(
  'codecs-tests',
  'png.cpp',
  dependencies: [codecs_dep, test_support_dep],
  override_options: ['optimization=0'],
)
test('codecs', codecs_tests, timeout: 120)
