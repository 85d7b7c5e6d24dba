example_dep = declare_dependency(
  link_with: static_library(
    'example-support',
    'support/app.cpp',
    'support/recorder.cpp',
    dependencies: softblit_dep,
  ),
  dependencies: softblit_dep,
)

# Each is one file of the same name.
example_names = ['hello', 'sprites', 'ufo', 'console_canvas']
if on_windows
  example_names += 'win32_embed'
endif

examples = {}
foreach name : example_names
  examples += {name: executable(name, name + '.cpp', dependencies: example_dep)}
endforeach
