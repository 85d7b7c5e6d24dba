// What the manual's fragments of code take for granted. They are compiled, and never linked.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <iostream>
#include <vector>

#include <softblit/codecs.hpp>
#include <softblit/present.hpp>

#ifdef _WIN32
#include <windows.h>
#endif

namespace scenery {

using namespace softblit;

extern Surface frame;
extern Surface art;
extern const Surface mask;
extern const Surface image;
extern const Sprite hero;
extern int x;
extern int y;
extern double seconds;
extern DrawList list;
extern BackBuffer buffer;
extern Presenter& presenter;

#ifdef _WIN32
extern HBITMAP mask_bitmap;
extern HBITMAP image_bitmap;
#endif

}  // namespace scenery
