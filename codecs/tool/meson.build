cli11_dep = dependency('CLI11', required: get_option('tool'), include_type: 'system')
if not cli11_dep.found()
  subdir_done()
endif

# These two take most of the time to compile, and none of the time to run.
tool_text_lib = static_library(
  'softblit-tool-text',
  'arguments.cpp',
  'json.cpp',
  dependencies: [codecs_inside_dep, cli11_dep, json_dep],
  cpp_args: '-DSOFTBLIT_VERSION="@0@"'.format(meson.project_version()),
  override_options: ['optimization=1'],
)

tool_link_args = []
if on_windows
  tool_link_args += cpp.get_argument_syntax() == 'gcc' ? ['-municode'] : []
elif get_option('default_library') == 'static' and get_option('b_sanitize') == 'none'
  # Loading the C++ runtime would take longer than comparing two small pictures.
  tool_link_args += cpp.get_supported_link_arguments(
    '-static-libstdc++',
    '-static-libgcc',
    '-Wl,--gc-sections',
  )
endif

softblit_tool = executable(
  'softblit',
  'convert.cpp',
  'diff/band_comparer.cpp',
  'diff/bands.cpp',
  'diff/deep.cpp',
  'diff/diff.cpp',
  'diff/file_diff.cpp',
  'diff/outcome.cpp',
  'diff/pairs.cpp',
  'diff/report.cpp',
  'frames.cpp',
  'info.cpp',
  'main.cpp',
  'terminal.cpp',
  link_with: tool_text_lib,
  dependencies: [codecs_inside_dep, png_dep, threads_dep],
  link_args: tool_link_args,
  install: true,
)
