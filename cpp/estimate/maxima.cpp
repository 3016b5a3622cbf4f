#include "estimate/maxima.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/sampled_root.hpp"

namespace ogive {

Maxima::Maxima(const Curve& psi, std::span<const Point> samples, Range range) : psi_(psi) {
  const double first = std::min(samples.front().x, range.upper);
  const double last = std::max(samples.back().x, range.lower);
  const double step = (samples.back().x - samples.front().x) / 2;
  points_.reserve(samples.size() + 16);
  if (std::isfinite(range.lower)) keep({range.lower, psi(range.lower)});
  for (const Point& sample : samples) {
    if (sample.x > range.lower && sample.x < range.upper) keep(sample);
  }
  if (std::isfinite(range.upper)) keep({range.upper, psi(range.upper)});
  if (!std::isfinite(range.upper)) extend(last, 1, step);
  if (!std::isfinite(range.lower)) extend(first, -1, step);
  if (points_.empty()) return;
  refineDoubts();

  if (points_.front().y < 0) maxima_.push_back(range.lower);
  for (std::size_t i = 1; i < points_.size(); ++i) {
    if (points_[i - 1].y > 0 && points_[i].y < 0) maxima_.push_back(findSampledRoot(psi, points_, i));
  }
  if (points_.back().y > 0) maxima_.push_back(range.upper);
}

// Far from the items ψ underflows to 0, or to 0/0, and says nothing.
void Maxima::keep(Point point) {
  if (point.y != 0 && std::isfinite(point.y)) points_.push_back(point);
}

void Maxima::refineDoubts() {
  constexpr int kParts = 8;
  const std::vector<Point> coarse = std::exchange(points_, {});
  const auto isDoubtful = [&](std::size_t i) {
    return i > 0 && i + 1 < coarse.size() &&
           (isDip(coarse, i) || isShallowFall(coarse, i) || isShallowFall(coarse, i + 1));
  };
  points_.reserve(coarse.size());
  bool wasDoubtful = false;
  for (std::size_t i = 0; i < coarse.size(); ++i) {
    const bool follows = std::exchange(wasDoubtful, isDoubtful(i));
    for (int part = 1; (follows || wasDoubtful) && part < kParts; ++part) {
      const double x = coarse[i - 1].x + (coarse[i].x - coarse[i - 1].x) * part / kParts;
      keep({x, psi_(x)});
    }
    points_.push_back(coarse[i]);
  }
}

void Maxima::extend(double from, double direction, double step) {
  while (!points_.empty() && step < kFarAbility) {
    const Point outermost = direction > 0 ? points_.back() : points_.front();
    if (outermost.y * direction < 0) return;
    const std::size_t before = points_.size();
    const double x = from + direction * step;
    keep({x, psi_(x)});
    if (points_.size() == before) return;
    if (direction < 0) std::ranges::rotate(points_, points_.end() - 1);
    step *= 4;
  }
}

// The height gained is ∫ψ. The samples settle it when one sign clearly prevails; a close call is integrated.
bool Maxima::rises(double left, double right) const {
  const auto forEachPiece = [&](auto visit) {
    for (std::size_t i = 1; i < points_.size(); ++i) {
      const Range piece{std::max(points_[i - 1].x, left), std::min(points_[i].x, right)};
      if (piece.lower < piece.upper)
        visit(piece, piece.lower == left ? 0 : points_[i - 1].y, piece.upper == right ? 0 : points_[i].y);
    }
  };
  double least = 0;
  double most = 0;
  double variation = 0;
  forEachPiece([&](Range piece, double a, double b) {
    least += (piece.upper - piece.lower) * std::min(a, b);
    most += (piece.upper - piece.lower) * std::max(a, b);
    variation += (piece.upper - piece.lower) * std::max(std::abs(a), std::abs(b));
  });
  if (least > 0.3 * variation || most < -0.3 * variation) return least > 0;
  double gain = 0;
  forEachPiece([&](Range piece, double, double) { gain += integrate(psi_, piece, 1e-9 * variation); });
  return gain > 0;
}

std::optional<double> Maxima::highest() const {
  std::optional<double> best;
  for (const double candidate : maxima_) {
    if (!best || rises(*best, candidate)) best = candidate;
  }
  return best;
}

double highestMaximum(const Curve& psi, std::span<const Point> samples, Range range) {
  const std::optional<std::size_t> fall = onlyFall(samples);
  const bool isInside = fall && samples[*fall - 1].x >= range.lower && samples[*fall].x <= range.upper;
  return isInside ? findSampledRoot(psi, samples, *fall) : Maxima(psi, samples, range).highest().value_or(kUndefined);
}

}  // namespace ogive
