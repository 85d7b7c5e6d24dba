present_sources = files(
  'src/input/characters.cpp',
  'src/loop/game_loop.cpp',
  'src/loop/loop.cpp',
  'src/loop/on_demand_loop.cpp',
  'src/null/null_presenter.cpp',
  'src/presenter/event.cpp',
  'src/presenter/open.cpp',
  'src/presenter/presenter.cpp',
  'src/window/layout.cpp',
)
present_deps = [core_dep, dependency('libutf8proc', include_type: 'system')]

if on_windows
  present_sources += files(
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
endif

present_lib = library(
  'softblit-present',
  present_sources,
  include_directories: ['include', 'src'],
  dependencies: present_deps,
  version: meson.project_version(),
  install: true,
)

present_dep = declare_dependency(
  link_with: present_lib,
  include_directories: 'include',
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
