executable(
  'presenters',
  ['presenters.cpp'] + (on_windows ? ['bare_gdi.cpp'] : []),
  include_directories: '..',
  dependencies: [present_inside_dep, benchmark_dep],
  cpp_args: '-DSOFTBLIT_OPTIMISED=' + optimised.to_string(),
)
