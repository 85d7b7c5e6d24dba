present_sources = files(
  'src/cells/cell_grid.cpp',
  'src/cells/cell_presenter.cpp',
  'src/cells/text.cpp',
  'src/input/characters.cpp',
  'src/loop/game_loop.cpp',
  'src/loop/loop.cpp',
  'src/loop/on_demand_loop.cpp',
  'src/null/null_presenter.cpp',
  'src/presenter/event.cpp',
  'src/presenter/open.cpp',
  'src/presenter/presenter.cpp',
  'src/text_screen/exit_hook.cpp',
  'src/text_screen/half_blocks.cpp',
  'src/text_screen/text_presenter.cpp',
  'src/widgets/animated_image.cpp',
  'src/widgets/button.cpp',
  'src/widgets/easing.cpp',
  'src/widgets/label.cpp',
  'src/widgets/panel.cpp',
  'src/widgets/text_box.cpp',
  'src/widgets/text_log.cpp',
  'src/widgets/widget.cpp',
  'src/widgets/widget_tree.cpp',
  'src/window/layout.cpp',
)
present_deps = [core_dep, utf8proc_dep]

if on_windows
  present_sources += files(
    'src/console/console_presenter.cpp',
    'src/console/screen_buffer.cpp',
    'src/console/session.cpp',
    'src/win32/bitmap.cpp',
    'src/win32/client_area.cpp',
    'src/win32/dib.cpp',
    'src/win32/embedded.cpp',
    'src/win32/gdi_presenter.cpp',
    'src/win32/keyboard.cpp',
    'src/win32/system.cpp',
    'src/win32/top_window.cpp',
  )
  present_deps += [cpp.find_library('gdi32'), cpp.find_library('user32')]
else
  present_sources += files(
    'src/terminal/decoder.cpp',
    'src/terminal/encoder.cpp',
    'src/terminal/session.cpp',
    'src/terminal/terminal_presenter.cpp',
  )
endif

present_args = []
sdl_option = get_option('sdl').disable_auto_if(on_windows)
present_sdl_dep = dependency('sdl2', version: '>=2.0.22', required: sdl_option, include_type: 'system')
if present_sdl_dep.found()
  present_sources += files('src/sdl/events.cpp', 'src/sdl/sdl_presenter.cpp')
  present_deps += present_sdl_dep
  present_args += '-DSOFTBLIT_HAVE_SDL'
endif

present_lib = library(
  'softblit-present',
  present_sources,
  include_directories: ['include', 'src'],
  dependencies: present_deps,
  cpp_args: present_args,
  kwargs: library_settings,
)

present_dep = declare_dependency(
  link_with: present_lib,
  include_directories: 'include',
  dependencies: core_dep,
)
# For our own programs that use what a shared library would not export.
present_inside_dep = declare_dependency(
  link_with: static_library(
    'present-inside',
    objects: present_lib.extract_all_objects(recursive: false),
    dependencies: present_deps,
    build_by_default: false,
  ),
  include_directories: ['include', 'src'],
  dependencies: core_dep,
)
meson.override_dependency('softblit-present', present_dep)
parts += present_dep
part_names += 'softblit-present'

install_subdir('include/softblit', install_dir: get_option('includedir'))
pkgconfig.generate(
  present_lib,
  description: 'softblit: presenters, input and loops',
  requires: 'softblit-core',
)
