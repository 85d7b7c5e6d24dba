# libFuzzer programs, which need clang. `./dev test fuzz` builds and runs each NAME-fuzzer.
fuzzer_dep = declare_dependency(
  dependencies: [codecs_inside_dep, present_inside_dep],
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
foreach name : ['atlas', 'drawing', 'terminal']
  fuzzers += executable(
    name + '-fuzzer',
    name + '_fuzzer.cpp',
    dependencies: fuzzer_dep,
    build_by_default: false,
  )
endforeach

alias_target('fuzzers', fuzzers)
