// The peers of one benchmark.
#pragma once

#include <vector>

#include "contest/contest.hpp"

namespace softblit::bench {

/// Each adds the ways in which that library does the work, if it has any. A file such as
/// pixman_shapes.cpp defines one for one kind of work.
template <class Work>
void add_blend2d(std::vector<Contender>& contenders, const Work&);
template <class Work>
void add_libyuv(std::vector<Contender>& contenders, const Work&);
template <class Work>
void add_pixman(std::vector<Contender>& contenders, const Work&);
template <class Work>
void add_sdl(std::vector<Contender>& contenders, const Work&);

/// meson defines the list, such as `add_pixman, add_sdl`, from the libraries that it finds.
template <class Work>
void add_peers(std::vector<Contender>& contenders, const Work& work) {
  using Add = void (*)(std::vector<Contender>&, const Work&);
  for (const Add add : std::vector<Add>{SOFTBLIT_ADD_PEERS}) {
    add(contenders, work);
  }
}

}  // namespace softblit::bench
