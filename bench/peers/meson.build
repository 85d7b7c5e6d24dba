# In two calls, because given both names meson would reuse the SDL2 that the presenter found.
sdl_peer_dep = dependency('sdl3', required: false, include_type: 'system')
if not sdl_peer_dep.found()
  sdl_peer_dep = dependency('sdl2', required: false, include_type: 'system')
endif
peer_candidates = {
  'blend2d': dependency(
    'blend2d',
    modules: 'blend2d::blend2d',
    required: false,
    include_type: 'system',
  ),
  'libyuv': cpp.find_library('yuv', has_headers: 'libyuv.h', required: false),
  'pixman': dependency('pixman-1', required: false, include_type: 'system'),
  'sdl': sdl_peer_dep,
}

peer_sources = ['peers.cpp']
peer_deps = [contest_dep]
found_peers = []
missing_peers = []
foreach name, candidate : peer_candidates
  if candidate.found()
    peer_sources += name + '.cpp'
    peer_deps += candidate
    found_peers += name + '_peer()'
  else
    missing_peers += name
  endif
endforeach

peer_args = [
  '-DSOFTBLIT_FOUND_PEERS=' + ','.join(found_peers),
  '-DSOFTBLIT_MISSING_PEERS="' + ', '.join(missing_peers) + '"',
]
if sdl_peer_dep.found() and sdl_peer_dep.version().version_compare('>=3')
  peer_args += '-DSOFTBLIT_SDL3'
endif

peers_dep = declare_dependency(
  link_with: static_library('peers', peer_sources, dependencies: peer_deps, cpp_args: peer_args),
)

# Those that also draw shapes.
figure_sources = []
figure_peers = []
foreach name : ['blend2d', 'pixman', 'sdl']
  if peer_candidates[name].found()
    figure_sources += files(name + '_shapes.cpp')
    figure_peers += 'add_' + name + '_figure'
  endif
endforeach
figure_peers_dep = declare_dependency(
  sources: figure_sources,
  compile_args: peer_args + ['-DSOFTBLIT_FIGURE_PEERS=' + ','.join(figure_peers)],
  dependencies: [peers_dep, peer_deps],
)

# Those that draw glyphs.
text_sources = []
text_peers = []
foreach name : ['blend2d', 'pixman']
  if peer_candidates[name].found()
    text_sources += files(name + '_text.cpp')
    text_peers += 'add_' + name + '_passage'
  endif
endforeach
text_peers_dep = declare_dependency(
  sources: text_sources,
  compile_args: '-DSOFTBLIT_TEXT_PEERS=' + ','.join(text_peers),
  dependencies: [peers_dep, peer_deps],
)
