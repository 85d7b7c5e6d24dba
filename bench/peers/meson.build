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
  link_with: static_library(
    'peers',
    peer_sources,
    dependencies: peer_deps,
    cpp_args: peer_args,
    kwargs: apart,
  ),
)

# For each of these benchmarks, the peers that have a file such as pixman_shapes.cpp.
fs = import('fs')
peers_for = {}
foreach program : ['effects', 'frames', 'shapes', 'text', 'transforms']
  sources = []
  adders = []
  foreach name, candidate : peer_candidates
    source = '@0@_@1@.cpp'.format(name, program)
    if candidate.found() and fs.exists(source)
      sources += files(source)
      adders += 'add_' + name
    endif
  endforeach
  peers_for += {
    program: declare_dependency(
      sources: sources,
      compile_args: peer_args + ['-DSOFTBLIT_ADD_PEERS=' + ','.join(adders)],
      dependencies: [peers_dep, peer_deps],
    ),
  }
endforeach
