#include "support/sampled_root.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ogive {
namespace {

/// The polynomial through a few points, in Newton's form.
class Interpolant {
 public:
  static constexpr std::size_t kPoints = 12;

  struct Tangent {
    double value;
    double slope;
  };

  explicit Interpolant(std::span<const Point, kPoints> points) : points_(points) {
    for (std::size_t i = 0; i < kPoints; ++i) differences_[i] = points[i].y;
    for (std::size_t order = 1; order < kPoints; ++order) {
      for (std::size_t i = kPoints - 1; i >= order; --i) {
        differences_[i] = (differences_[i] - differences_[i - 1]) / (points[i].x - points[i - order].x);
      }
    }
  }

  Tangent at(double x) const {
    Tangent tangent{0, 0};
    for (std::size_t i = kPoints; i-- > 0;) {
      const double offset = x - points_[i].x;
      tangent = {tangent.value * offset + differences_[i], tangent.slope * offset + tangent.value};
    }
    return tangent;
  }

  /// What the last point adds at `x`, which shows how far the polynomial may be from the curve.
  double lastTerm(double x) const {
    double term = differences_.back();
    for (const Point& point : points_.first(kPoints - 1)) term *= x - point.x;
    return term;
  }

 private:
  std::span<const Point, kPoints> points_;
  std::array<double, kPoints> differences_;
};

}  // namespace

bool isDip(std::span<const Point> points, std::size_t middle) {
  const double y = points[middle].y;
  const double before = points[middle - 1].y / y;
  const double after = points[middle + 1].y / y;
  return before >= 1 && after >= 1 && before + after > 3;
}

bool isShallowFall(std::span<const Point> points, std::size_t right) {
  if (right < 2 || right + 1 >= points.size() || !(points[right - 1].y > 0 && points[right].y < 0)) return false;
  const auto drop = [&](std::size_t i) {
    return std::abs(points[i].y - points[i - 1].y) / (points[i].x - points[i - 1].x);
  };
  return 3 * drop(right) < drop(right - 1) + drop(right + 1);
}

std::optional<std::size_t> onlyFall(std::span<const Point> points) {
  const std::size_t last = points.size() - 1;
  std::size_t fall = 0;
  for (; fall < last && points[fall].y > 0; ++fall) {
    if (points[fall + 1].y >= points[fall].y && fall > 0 && isDip(points, fall)) return std::nullopt;
  }
  if (fall == 0 || !(points[last].y < 0) || !std::isfinite(points[fall - 1].y - points[fall].y)) return std::nullopt;
  for (std::size_t i = fall; i < last; ++i) {
    if (!(points[i].y < 0) || (points[i - 1].y <= points[i].y && isDip(points, i))) return std::nullopt;
  }
  return isShallowFall(points, fall) ? std::nullopt : std::optional(fall);
}

// Newton's method, first on the interpolant and then on the curve with the interpolant's slope. On a smooth curve that
// slope has several right digits, and the error left by the last step is as many digits smaller than the step.
double findSampledRoot(const Curve& curve, std::span<const Point> points, std::size_t right) {
  constexpr std::size_t kPoints = Interpolant::kPoints;
  const Point a = points[right - 1];
  const Point b = points[right];
  if (right < kPoints / 2 || right + kPoints / 2 > points.size()) return findRoot(curve, a, b);

  const Interpolant interpolant(points.subspan(right - kPoints / 2).first<kPoints>());
  const double width = b.x - a.x;
  const bool isSmooth = std::abs(interpolant.lastTerm(a.x + width / 2)) <= 1e-4 * std::abs(a.y - b.y);
  double x = a.x + width * a.y / (a.y - b.y);
  for (int turn = 0; isSmooth && turn < 5 && x >= a.x && x <= b.x; ++turn) {
    const auto [guess, slope] = interpolant.at(x);
    const bool isExact = turn >= 2;
    const double step = (isExact ? curve(x) : guess) / slope;
    x -= step;
    if (isExact && std::abs(step) <= 1e-7 * std::min(width, 1.0)) return x;
  }
  return findRoot(curve, a, b);
}

}  // namespace ogive
