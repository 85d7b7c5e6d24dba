# libFuzzer programs, which need clang. `./dev test fuzz` builds and runs each NAME-fuzzer.
fuzzer_dep = declare_dependency(
  dependencies: codecs_dep,
  include_directories: '../../codecs/src',
  link_args: '-fsanitize=fuzzer',
)
fuzzers = []

foreach type : ['bmp', 'gif', 'jpeg', 'png']
  fuzzers += executable(
    type + '-fuzzer',
    'image_fuzzer.cpp',
    dependencies: [fuzzer_dep, dependency('zlib', include_type: 'system')],
    cpp_args: '-DFUZZED_TYPE=' + type,
    build_by_default: false,
  )
endforeach
fuzzers += executable(
  'atlas-fuzzer',
  'atlas_fuzzer.cpp',
  dependencies: fuzzer_dep,
  build_by_default: false,
)

alias_target('fuzzers', fuzzers)
