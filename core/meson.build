subdir('package')

hwy_dep = dependency('libhwy', version: '>=1.0.3', include_type: 'system')
threads_dep = dependency('threads')
utf8proc_dep = dependency('libutf8proc', include_type: 'system')

core_args = [
  # The portable fallback has to have real vectors. Highway withholds it from GCC before 12.3 for
  # fear of a miscompilation, which the tests would show: they run every target.
  '-DHWY_BROKEN_EMU128=0',
]
# A fused multiply-add rounds once, so a CPU that has one would draw other pixels.
core_args += cpp.get_supported_arguments('-ffp-contract=off')
if cpp.get_id() == 'gcc'
  # It would read two fields with one wide load, which has to wait for every earlier store.
  core_args += '-fno-tree-slp-vectorize'
endif
if on_windows and cpp.get_id() == 'gcc'
  # MinGW's GCC does not align the stack for AVX (GCC bug 54412).
  core_args += '-Wa,-muse-unaligned-vector-move'
endif

core_options = get_option('optimize_core') ? ['optimization=2'] : []
core_settings = {
  'include_directories': ['include', 'src'],
  'dependencies': [hwy_dep, threads_dep, utf8proc_dep],
  'cpp_args': core_args,
}

# Each of these includes itself once for every SIMD target, so none can be part of a unity build.
core_simd = static_library(
  'simd',
  'src/simd/fused.cpp',
  'src/simd/stages.cpp',
  'src/simd/steps.cpp',
  'src/simd/cover.cpp',
  'src/simd/gaps.cpp',
  'src/simd/ramps.cpp',
  'src/simd/sampling.cpp',
  'src/simd/dispatch.cpp',
  kwargs: core_settings,
  override_options: core_options + ['unity=off'],
  build_by_default: false,
)

core_lib = library(
  'softblit-core',
  'src/compare/compare.cpp',
  'src/compare/diff_picture.cpp',
  'src/compare/perception.cpp',
  'src/compare/row_comparer.cpp',
  'src/convert/build_palette.cpp',
  'src/convert/convert.cpp',
  'src/convert/diffuse.cpp',
  'src/draw/blit.cpp',
  'src/draw/general.cpp',
  'src/draw/job.cpp',
  'src/draw/overlap.cpp',
  'src/draw/pipeline.cpp',
  'src/effects/cycle.cpp',
  'src/effects/grade.cpp',
  'src/effects/outline.cpp',
  'src/frame/back_buffer.cpp',
  'src/frame/bins.cpp',
  'src/frame/changes.cpp',
  'src/frame/compositor.cpp',
  'src/frame/draw_list.cpp',
  'src/frame/occlusion.cpp',
  'src/frame/opacity.cpp',
  'src/frame/patches.cpp',
  'src/frame/renderer.cpp',
  'src/frame/stamp.cpp',
  'src/frame/stamp_table.cpp',
  'src/frame/tile_painter.cpp',
  'src/frame/view_watcher.cpp',
  'src/frame/workers.cpp',
  'src/frame/z_order.cpp',
  'src/palette/index_map.cpp',
  'src/palette/palette.cpp',
  'src/palette/tables.cpp',
  'src/shapes/box.cpp',
  'src/shapes/gradient.cpp',
  'src/shapes/line.cpp',
  'src/shapes/painter.cpp',
  'src/shapes/shapes.cpp',
  'src/sheet/cells.cpp',
  'src/sheet/cut.cpp',
  'src/sheet/hit.cpp',
  'src/sheet/player.cpp',
  'src/sheet/sheet.cpp',
  'src/sprite/copies.cpp',
  'src/sprite/draw.cpp',
  'src/sprite/encode.cpp',
  'src/sprite/sprite.cpp',
  'src/surface/names.cpp',
  'src/surface/pixel.cpp',
  'src/surface/surface.cpp',
  'src/surface/view.cpp',
  'src/text/builtin_font.cpp',
  'src/text/draw.cpp',
  'src/text/font.cpp',
  'src/text/glyph_cache.cpp',
  'src/text/layout.cpp',
  'src/text/lines.cpp',
  'src/text/sheet_font.cpp',
  'src/text/unicode.cpp',
  'src/transform/affine.cpp',
  'src/transform/picture.cpp',
  'src/transform/scaled.cpp',
  'src/transform/unscaled.cpp',
  'src/transform/verbs.cpp',
  objects: core_simd.extract_all_objects(recursive: false),
  kwargs: core_settings + library_settings,
  override_options: core_options,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: 'include')
meson.override_dependency('softblit-core', core_dep)
parts += core_dep
part_names += 'softblit-core'

install_subdir('include/softblit', install_dir: get_option('includedir'))
pkgconfig.generate(core_lib, description: 'softblit: surfaces, blits and sprites')
