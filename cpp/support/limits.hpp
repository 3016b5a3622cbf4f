#pragma once

#include <array>
#include <limits>

namespace ogive {

/// Scores run from 0 to 127, so a response fits in a signed byte.
inline constexpr int kMaxCategories = 128;
inline constexpr int kMissing = -1;
/// No search along the ability scale goes further than this.
inline constexpr double kFarAbility = 1e12;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

/// Stack room for one value per category.
template <typename T>
using PerCategory = std::array<T, kMaxCategories>;

struct Range {
  double lower = -kInfinity;
  double upper = kInfinity;
};

}  // namespace ogive
