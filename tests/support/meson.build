# It replaces operator new, so only the programs that use it compile it.
allocation_watcher = files('allocations.cpp')

# What every test program links: doctest's main(), and the helpers in this folder.
test_support_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    'main.cpp',
    'pictures.cpp',
    dependencies: [core_dep, doctest_dep],
    override_options: ['optimization=1'],
  ),
  include_directories: '..',
  dependencies: [core_dep, doctest_dep],
)
