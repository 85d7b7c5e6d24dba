// Pixels in memory: surfaces, blits and sprites.
#pragma once

#include <softblit/core/blend.hpp>
#include <softblit/core/blit.hpp>
#include <softblit/core/color.hpp>
#include <softblit/core/compare.hpp>
#include <softblit/core/convert.hpp>
#include <softblit/core/effects.hpp>
#include <softblit/core/error.hpp>
#include <softblit/core/font.hpp>
#include <softblit/core/format.hpp>
#include <softblit/core/geometry.hpp>
#include <softblit/core/hit.hpp>
#include <softblit/core/index_map.hpp>
#include <softblit/core/key.hpp>
#include <softblit/core/orient.hpp>
#include <softblit/core/palette.hpp>
#include <softblit/core/player.hpp>
#include <softblit/core/shapes.hpp>
#include <softblit/core/sheet.hpp>
#include <softblit/core/simd.hpp>
#include <softblit/core/sprite.hpp>
#include <softblit/core/surface.hpp>
#include <softblit/core/text.hpp>
#include <softblit/core/transform.hpp>
#include <softblit/core/view.hpp>
