// Pictures in files.
#pragma once

#include <softblit/codecs/image.hpp>
#include <softblit/core.hpp>
