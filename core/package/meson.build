# How all three libraries are built and installed.
exports = meson.current_source_dir() / 'exports.map'
library_settings = {
  'version': meson.project_version(),
  # Before 1.0, each minor version has an ABI of its own.
  'soversion': meson.project_version().split('.')[0] + '.' + meson.project_version().split('.')[1],
  'link_args': cpp.get_supported_link_arguments('-Wl,--version-script=' + exports),
  'link_depends': exports,
  'install': true,
}

cmake_dir = get_option('libdir') / 'cmake/softblit'
install_data('softblitConfig.cmake', install_dir: cmake_dir)
configure_file(
  input: 'softblitConfigVersion.cmake.in',
  output: 'softblitConfigVersion.cmake',
  configuration: {'VERSION': meson.project_version()},
  install_dir: cmake_dir,
)
