// <windows.h> as MSVC has it without NOMINMAX. MinGW's C++ library turns the two macros off and
// cannot bear them, so they come after it.
#pragma once

#include <bits/stdc++.h>
#include <windows.h>

#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define small char
