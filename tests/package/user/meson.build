project('user', 'cpp', default_options: ['cpp_std=c++20'])

executable('user', 'main.cpp', cpp_args: '-DWITH_PRESENTER', dependencies: dependency('softblit'))
