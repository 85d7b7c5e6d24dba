png_dep = dependency('libpng', version: '>=1.6', include_type: 'system')

codecs_lib = library(
  'softblit-codecs',
  'src/diff/golden.cpp',
  'src/image/codec.cpp',
  'src/image/image.cpp',
  'src/image/pixels.cpp',
  'src/image/reader.cpp',
  'src/io/errors.cpp',
  'src/io/input.cpp',
  'src/io/output.cpp',
  'src/png/decoder.cpp',
  'src/png/encoder.cpp',
  'src/png/session.cpp',
  include_directories: ['include', 'src'],
  dependencies: [core_dep, png_dep],
  version: meson.project_version(),
  install: true,
)

codecs_dep = declare_dependency(
  link_with: codecs_lib,
  include_directories: 'include',
  dependencies: core_dep,
)
meson.override_dependency('softblit-codecs', codecs_dep)
parts += codecs_dep
part_names += 'softblit-codecs'

install_subdir('include/softblit', install_dir: get_option('includedir'))
pkgconfig.generate(codecs_lib, description: 'softblit: image files', requires: core_lib)
