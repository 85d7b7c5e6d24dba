present_sources = files(
  'src/loop/game_loop.cpp',
  'src/loop/loop.cpp',
  'src/loop/on_demand_loop.cpp',
  'src/null/null_presenter.cpp',
  'src/presenter/event.cpp',
  'src/presenter/open.cpp',
  'src/presenter/presenter.cpp',
)

present_lib = library(
  'softblit-present',
  present_sources,
  include_directories: ['include', 'src'],
  dependencies: core_dep,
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
