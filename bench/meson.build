benchmark_dep = dependency('benchmark', required: get_option('bench'), include_type: 'system')
if not benchmark_dep.found()
  subdir_done()
endif

optimised = get_option('optimization') in ['2', '3'] and get_option('b_sanitize') == 'none'
contest_dep = declare_dependency(
  link_with: static_library(
    'contest',
    'contest/contest.cpp',
    'contest/table.cpp',
    'art.cpp',
    dependencies: [core_dep, benchmark_dep],
    cpp_args: '-DSOFTBLIT_OPTIMISED=' + optimised.to_string(),
  ),
  include_directories: '.',
  dependencies: [core_dep, benchmark_dep],
)

subdir('peers')

executable('loops', 'loops.cpp', 'floor.cpp', dependencies: [contest_dep, peers_dep, hwy_dep])
foreach program : ['effects', 'frames', 'shapes', 'transforms']
  executable(program, program + '.cpp', dependencies: peers_for[program])
endforeach
if freetype_dep.found()
  executable(
    'text',
    'text.cpp',
    dependencies: [peers_for['text'], codecs_dep],
    cpp_args: '-DSOFTBLIT_FONT_DIR="@0@"'.format(get_option('font_dir')),
  )
endif

executable(
  'codecs',
  'codecs.cpp',
  'files/bare.cpp',
  'files/pictures.cpp',
  dependencies: [contest_dep, codecs_dep, png_dep, jpeg_dep, gif_dep],
)
if not on_windows
  executable(
    'diff',
    'diff.cpp',
    'files/pictures.cpp',
    dependencies: codecs_dep,
    cpp_args: [
      '-DSOFTBLIT_OPTIMISED=' + optimised.to_string(),
      '-DSOFTBLIT_TOOL="@0@"'.format(softblit_tool.full_path()),
      '-DSOFTBLIT_SCRATCH="@0@"'.format(meson.current_build_dir() / 'diff-pictures'),
    ],
    link_depends: softblit_tool,
  )
endif

subdir('presenters')
