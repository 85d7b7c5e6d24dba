pages = files('../../README.md')
foreach name : [
  'animation',
  'cells',
  'drawing',
  'effects',
  'frames',
  'images',
  'presenters',
  'shapes',
  'testing',
  'text',
  'transforms',
  'widgets',
  'win32',
]
  pages += files('../../docs' / name + '.md')
endforeach

manual_code = static_library(
  'manual',
  custom_target(
    input: pages,
    output: 'manual.cpp',
    command: [python, files('extract_code.py'), '@OUTPUT@', '@INPUT@'],
  ),
  dependencies: softblit_dep,
  cpp_args: cpp.get_supported_arguments('-Wno-unused-variable', '-Wno-unused-but-set-variable'),
  override_options: ['optimization=0', 'unity=off'],
)
test('manual', python, args: ['-B', files('manual_test.py')], depends: manual_code)
