// Pictures in files.
#pragma once

#include <softblit/codecs/animation.hpp>
#include <softblit/codecs/font.hpp>
#include <softblit/codecs/golden.hpp>
#include <softblit/codecs/image.hpp>
#include <softblit/codecs/sheet.hpp>
#include <softblit/core.hpp>
