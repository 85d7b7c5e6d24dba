project(
  'softblit',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: [
    'buildtype=release',
    'cpp_std=c++20',
    'default_library=static',
    'warning_level=3',
  ],
)

cpp = meson.get_compiler('cpp')
pkgconfig = import('pkgconfig')
on_windows = host_machine.system() == 'windows'

add_project_arguments(
  cpp.get_supported_arguments('-Wshadow', '-fno-semantic-interposition', '-fvisibility-inlines-hidden'),
  language: 'cpp',
)

# Each library adds its dependency object and its pkg-config name to these.
parts = []
part_names = []

subdir('core')
foreach part : ['codecs', 'present']
  if get_option(part).allowed()
    subdir(part)
  endif
endforeach
is_whole = parts.length() == 3

softblit_dep = declare_dependency(dependencies: parts)
meson.override_dependency('softblit', softblit_dep)
pkgconfig.generate(
  name: 'softblit',
  description: 'A pure-software 2D pixel engine',
  requires: part_names,
)

# A project that embeds softblit gets these only by asking for them.
foreach extra : ['examples', 'tests', 'bench']
  wanted = get_option(extra).disable_auto_if(meson.is_subproject())
  if wanted.require(is_whole or extra == 'tests', error_message: 'needs all the parts').allowed()
    subdir(extra)
  endif
endforeach
if get_option('fuzz')
  subdir('tests/fuzz')
endif
