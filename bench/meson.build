benchmark_dep = dependency('benchmark', required: get_option('bench'), include_type: 'system')
if not benchmark_dep.found()
  subdir_done()
endif

optimised = get_option('optimization') in ['2', '3'] and get_option('b_sanitize') == 'none'
contest_dep = declare_dependency(
  link_with: static_library(
    'contest',
    'contest/chart.cpp',
    'contest/contest.cpp',
    'contest/flags.cpp',
    'contest/saved_run.cpp',
    'contest/table.cpp',
    'art.cpp',
    dependencies: [core_dep, benchmark_dep, json_dep],
    cpp_args: '-DSOFTBLIT_OPTIMISED=' + optimised.to_string(),
  ),
  include_directories: '.',
  dependencies: [core_dep, benchmark_dep],
)

# The peers' files use the same names, and floor.cpp includes itself for every SIMD target.
apart = {'override_options': ['unity=off']}
subdir('peers')

executable(
  'loops',
  'chosen_loops.cpp',
  'floor.cpp',
  'loops.cpp',
  dependencies: [contest_dep, codecs_dep, peers_dep, hwy_dep],
  kwargs: apart,
)
foreach program : ['effects', 'frames', 'shapes', 'transforms']
  executable(program, program + '.cpp', dependencies: peers_for[program], kwargs: apart)
endforeach
if freetype_dep.found()
  executable(
    'text',
    'text.cpp',
    dependencies: [peers_for['text'], codecs_dep],
    cpp_args: '-DSOFTBLIT_FONT_DIR="@0@"'.format(get_option('font_dir')),
    kwargs: apart,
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
