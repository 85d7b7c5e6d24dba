folder_args = ['-DDOCS_IMAGES="@0@"'.format(meson.project_source_root() / 'docs/images')]
if freetype_dep.found()
  folder_args += '-DSOFTBLIT_FONT_DIR="@0@"'.format(get_option('font_dir'))
endif

codecs_tests = executable(
  'codecs-tests',
  allocation_watcher,
  'animation_test.cpp',
  'bmp_test.cpp',
  'files.cpp',
  'font_test.cpp',
  'gallery_test.cpp',
  'gif_test.cpp',
  'golden_test.cpp',
  'image_test.cpp',
  'jpeg_test.cpp',
  'out_of_memory_test.cpp',
  'png_test.cpp',
  'sheet_test.cpp',
  dependencies: [codecs_dep, test_support_dep, dependency('zlib', include_type: 'system')],
  cpp_args: folder_args,
  override_options: ['optimization=0'],
)
test('codecs', codecs_tests, timeout: 120)

# The command is tested from outside, as a process.
test(
  'command',
  python,
  args: ['-B', files('command/command_test.py'), softblit_tool],
  timeout: 120,
)

# `./dev test corpus` runs this. The files that it needs are not in the repository.
executable('corpus-check', 'corpus_check.cpp', dependencies: codecs_dep)
