screens_need = [present_inside_dep, codecs_dep, test_support_dep]
screens_dep = declare_dependency(
  link_with: static_library('screens', 'screens.cpp', dependencies: screens_need),
  dependencies: screens_need,
)
unoptimised = {'dependencies': screens_dep, 'override_options': ['optimization=0']}
probe = executable('probe', 'probe.cpp', dependencies: present_dep)

in_memory = files('cells_test.cpp', 'half_blocks_test.cpp', 'loop_test.cpp', 'presenter_test.cpp')
in_memory += files('widgets_test.cpp')
if not on_windows
  in_memory += files('escape_codes_test.cpp')
endif
present_tests = executable(
  'present-tests',
  in_memory,
  cpp_args: '-DDOCS_IMAGES="@0@"'.format(meson.project_source_root() / 'docs/images'),
  kwargs: unoptimised,
)
test('present', present_tests, timeout: 120)

if on_windows
  resources = import('windows').compile_resources(
    'resources.rc',
    depend_files: 'two_pixels.bmp',
    include_directories: '.',
  )
  # Each needs the desktop to itself. Embedding has a program of its own, in which no other
  # presenter has made the process DPI aware.
  foreach name, extra : {'gdi': [], 'embed': resources, 'console': []}
    program = executable(name + '-tests', name + '_test.cpp', extra, kwargs: unoptimised)
    test(name, program, depends: probe, is_parallel: false, timeout: 120)
  endforeach
  subdir_done()
endif

if find_program('tmux', required: get_option('tests')).found()
  terminal_tests = executable(
    'terminal-tests',
    'terminal_test.cpp',
    cpp_args: '-DPROBE="@0@"'.format(probe.full_path()),
    kwargs: unoptimised,
  )
  test('terminal', terminal_tests, depends: probe, timeout: 240)
else
  warning('tmux is missing, so the terminal presenter is not tested')
endif

can_test_sdl = present_sdl_dep.found()
foreach tool : can_test_sdl ? ['Xvfb', 'xdotool', 'xwd'] : []
  can_test_sdl = can_test_sdl and find_program(tool, required: get_option('tests')).found()
endforeach
if can_test_sdl
  sdl_tests = executable('sdl-tests', 'sdl_test.cpp', kwargs: unoptimised)
  test(
    'sdl',
    find_program('../../.ci/with-display'),
    args: sdl_tests,
    env: {'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'sdl.lsan'},
    timeout: 240,
  )
else
  warning('SDL2, Xvfb, xdotool or xwd is missing, so the sdl presenter is not tested')
endif
