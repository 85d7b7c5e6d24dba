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
example_names = ['hello', 'sprites', 'ufo', 'console_canvas', 'rubber_band', 'viewer']
if on_windows
  example_names += 'win32_embed'
endif

town_sources = files(
  'town/art/buildings.cpp',
  'town/art/figures.cpp',
  'town/art/ground.cpp',
  'town/art/plants.cpp',
  'town/art/props.cpp',
  'town/interface.cpp',
  'town/light.cpp',
  'town/main.cpp',
  'town/map.cpp',
  'town/particles.cpp',
  'town/people.cpp',
)
examples = {'town': executable('town', town_sources, dependencies: example_dep)}
foreach name : example_names
  examples += {name: executable(name, name + '.cpp', dependencies: example_dep)}
endforeach
