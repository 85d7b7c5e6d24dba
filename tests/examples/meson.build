folders = {
  'EXAMPLE': meson.project_build_root() / 'examples',
  'GOLDEN': meson.current_source_dir() / 'golden',
  'WORK': meson.current_build_dir() / 'work',
}
folder_args = []
foreach name, path : folders
  folder_args += '-D@0@_FOLDER="@1@"'.format(name, path.replace('\\', '/'))
endforeach

example_programs = []
foreach name, program : examples
  example_programs += program
endforeach

test(
  'examples',
  executable(
    'examples-tests',
    'examples_test.cpp',
    dependencies: [codecs_dep, test_support_dep],
    cpp_args: folder_args,
    override_options: ['optimization=0'],
  ),
  depends: example_programs,
  env: {'SOFTBLIT_PRESENTER': ''},
  # There, one of them opens a window.
  is_parallel: not on_windows,
  timeout: 120,
)
