#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "support/calculus.hpp"

namespace ogive {

/// Whether the points turn back from zero at `points[middle]` so sharply that the curve may cross it twice unseen.
bool isDip(std::span<const Point> points, std::size_t middle);

/// Whether they fall through zero just before `points[right]` so much more gently than on either side that the curve
/// may cross it three times.
bool isShallowFall(std::span<const Point> points, std::size_t right);

/// The first negative point, if all before it are positive and all after it negative, and neither doubt arises.
std::optional<std::size_t> onlyFall(std::span<const Point> points);

/// The root of a costly `curve` between `points[right - 1]` and `points[right]`, whose values differ in sign. Where the
/// curve is smooth at the points' spacing, their interpolant finds it with one or two calls to the curve.
double findSampledRoot(const Curve& curve, std::span<const Point> points, std::size_t right);

}  // namespace ogive
