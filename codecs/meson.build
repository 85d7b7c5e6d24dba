png_dep = dependency('libpng', version: '>=1.6', include_type: 'system')
jpeg_dep = dependency('libjpeg', include_type: 'system')
# giflib has no pkg-config file of its own. Packagers add one, under either name, or do not.
gif_dep = dependency('libgif', 'giflib', required: false, include_type: 'system')
if not gif_dep.found()
  gif_dep = cpp.find_library('gif', has_headers: 'gif_lib.h')
endif
json_dep = dependency('nlohmann_json', include_type: 'system')
isal_dep = dependency('libisal', required: get_option('isal'), include_type: 'system')

freetype_dep = dependency('freetype2', required: get_option('freetype'), include_type: 'system')
font_sources = files('src/font/font.cpp')
if freetype_dep.found()
  font_sources += files('src/font/freetype.cpp', 'src/font/gpos.cpp')
else
  font_sources += files('src/font/no_freetype.cpp')
endif

codecs_deps = [core_dep, png_dep, isal_dep, jpeg_dep, gif_dep, json_dep, freetype_dep]
codecs_settings = {'include_directories': ['include', 'src'], 'dependencies': codecs_deps}
# Apart from any unity build, so that a program with no fonts need not load FreeType.
codecs_fonts = static_library('fonts', font_sources, kwargs: codecs_settings, build_by_default: false)

codecs_lib = library(
  'softblit-codecs',
  'src/bmp/decoder.cpp',
  'src/bmp/encoder.cpp',
  'src/bmp/header.cpp',
  'src/bmp/rle.cpp',
  'src/diff/golden.cpp',
  'src/gif/block_reader.cpp',
  'src/gif/block_writer.cpp',
  'src/gif/canvas.cpp',
  'src/gif/decoder.cpp',
  'src/gif/encoder.cpp',
  'src/gif/reduce.cpp',
  'src/image/animation.cpp',
  'src/image/codec.cpp',
  'src/image/image.cpp',
  'src/image/pixels.cpp',
  'src/image/reader.cpp',
  'src/io/errors.cpp',
  'src/io/input.cpp',
  'src/io/output.cpp',
  'src/jpeg/decoder.cpp',
  'src/jpeg/encoder.cpp',
  'src/jpeg/exif.cpp',
  'src/png/decoder.cpp',
  'src/png/encoder.cpp',
  'src/png/session.cpp',
  isal_dep.found() ? 'src/png/isal_source.cpp' : 'src/png/plain_source.cpp',
  'src/sheet/atlas.cpp',
  'src/sheet/frame_order.cpp',
  'src/sheet/sheet.cpp',
  objects: codecs_fonts.extract_all_objects(recursive: false),
  kwargs: codecs_settings + library_settings,
)

codecs_dep = declare_dependency(
  link_with: codecs_lib,
  include_directories: 'include',
  dependencies: core_dep,
)
# For our own programs that use what a shared library would not export.
codecs_inside_dep = declare_dependency(
  link_with: static_library(
    'codecs-inside',
    objects: codecs_lib.extract_all_objects(recursive: true),
    dependencies: codecs_deps,
    build_by_default: false,
  ),
  include_directories: ['include', 'src'],
  dependencies: core_dep,
)
meson.override_dependency('softblit-codecs', codecs_dep)
parts += codecs_dep
part_names += 'softblit-codecs'

install_subdir('include/softblit', install_dir: get_option('includedir'))
pkgconfig.generate(codecs_lib, description: 'softblit: image files', requires: core_lib)

softblit_tool = disabler()
if get_option('tool').disable_auto_if(meson.is_subproject()).allowed()
  subdir('tool')
endif
