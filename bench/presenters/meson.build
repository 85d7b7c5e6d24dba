executable(
  'presenters',
  ['presenters.cpp'] + (on_windows ? ['bare_gdi.cpp'] : []),
  dependencies: [present_inside_dep, benchmark_dep],
  cpp_args: '-DSOFTBLIT_OPTIMISED=' + optimised.to_string(),
)
