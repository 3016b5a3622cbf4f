#include "model/divide_by_total.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/cold.hpp"
#include "support/limits.hpp"

namespace ogive {

OGIVE_COLD DivideByTotal DivideByTotal::fromSteps(double slope, std::span<const double> steps) {
  constexpr double kSafeExponent = 300;
  const auto count = static_cast<double>(steps.size());
  DivideByTotal item;
  item.centre_ = std::accumulate(steps.begin(), steps.end(), 0.0) / count;
  item.categories_.reserve(steps.size() + 1);
  item.categories_.push_back({0, 0, 1});
  double intercept = 0;
  double largest = 0;
  for (const double step : steps) {
    intercept -= slope * (step - item.centre_);
    largest = std::max(largest, std::abs(intercept));
    item.categories_.push_back({slope * item.size(), intercept, std::exp(intercept)});
  }
  item.powerRadius_ = (kSafeExponent - largest) / (std::abs(slope) * count);
  return item;
}

OGIVE_COLD DivideByTotal DivideByTotal::fromPairs(std::span<const double> pairs) {
  DivideByTotal item;
  item.categories_.push_back({0, 0, 1});
  for (std::size_t i = 0; i < pairs.size(); i += 2) item.categories_.push_back({pairs[i], pairs[i + 1], 0});
  return item;
}

// I, I′ and I″ are the second, third and fourth cumulants of v. With R the range of v, |κ₃| ≤ R·κ₂, and
// κ₄ = μ₄ - 3κ₂² lies within ±R²·κ₂ because μ₄ ≤ R²·κ₂ and κ₂ ≤ R²/4.
OGIVE_COLD Shape DivideByTotal::shape() const {
  const auto [flattest, steepest] = std::ranges::minmax(categories_, {}, &Category::slope);
  const double range = steepest.slope - flattest.slope;
  return {.categories = size(),
          .steepness = range,
          .informationRate = range,
          .curvature = range * range / 4,
          .logConcave = true,
          .location = range > 0 ? centre_ + (flattest.intercept - steepest.intercept) / range : 0,
          .slope = std::copysign(range / (size() - 1), categories_.back().slope)};
}

double DivideByTotal::largestLogit(double theta) const {
  double largest = 0;
  for (int k = 1; k < size(); ++k) largest = std::max(largest, logit(theta, k));
  return largest;
}

double DivideByTotal::numerators(double theta, double* g) const {
  double total = 0;
  if (std::abs(theta - centre_) < powerRadius_) {
    const double t = std::exp(categories_[1].slope * (theta - centre_));
    double power = 1;
    for (int k = 0; k < size(); ++k, power *= t) total += g[k] = categories_[k].weight * power;
  } else {
    const double largest = largestLogit(theta);
    for (int k = 0; k < size(); ++k) total += g[k] = std::exp(logit(theta, k) - largest);
  }
  return total;
}

void DivideByTotal::probabilities(double theta, double* p) const {
  const double scale = 1 / numerators(theta, p);
  for (int k = 0; k < size(); ++k) p[k] *= scale;
}

// Slopes are measured from that of the likeliest category, so that v_k - μ keeps its digits in the tails.
void DivideByTotal::terms(double theta, CategoryTerms* terms) const {
  PerCategory<double> p;
  probabilities(theta, p.data());
  const double origin = categories_[std::max_element(p.data(), p.data() + size()) - p.data()].slope;
  double mean = 0;
  for (int k = 0; k < size(); ++k) mean += p[k] * (categories_[k].slope - origin);
  double second = 0;
  double third = 0;
  for (int k = 0; k < size(); ++k) {
    const double deviation = terms[k].d1 = (categories_[k].slope - origin) - mean;
    second += p[k] * deviation * deviation;
    third += p[k] * deviation * deviation * deviation;
  }
  for (int k = 0; k < size(); ++k) terms[k] = {p[k], terms[k].d1, -second, -third};
}

double DivideByTotal::logProbability(double theta, int category) const {
  PerCategory<double> g;
  const double total = numerators(theta, g.data());
  const double shift = std::abs(theta - centre_) < powerRadius_ ? 0 : largestLogit(theta);
  return logit(theta, category) - shift - std::log(total);
}

// The variance of v, about the slope of the likeliest category. That one has P ≥ 1/128, so the subtraction loses
// at most seven bits.
double DivideByTotal::information(double theta) const {
  PerCategory<double> g;
  const double scale = 1 / numerators(theta, g.data());
  int likeliest = 0;
  for (int k = 1; k < size(); ++k) likeliest = g[k] > g[likeliest] ? k : likeliest;
  double first = 0;
  double second = 0;
  for (int k = 0; k < size(); ++k) {
    const double deviation = categories_[k].slope - categories_[likeliest].slope;
    first += g[k] * deviation;
    second += g[k] * deviation * deviation;
  }
  return second * scale - (first * scale) * (first * scale);
}

// The corners of the upper envelope of the logits, from left to right.
OGIVE_COLD std::vector<double> DivideByTotal::knots() const {
  std::vector<double> knots;
  const Category* leader = categories_.data();
  for (const Category& other : categories_) {
    const bool leads = other.slope == leader->slope ? other.intercept > leader->intercept : other.slope < leader->slope;
    if (leads) leader = &other;
  }
  while (true) {
    const Category* successor = nullptr;
    double corner = kInfinity;
    for (const Category& other : categories_) {
      if (other.slope <= leader->slope) continue;
      const double crossing = (leader->intercept - other.intercept) / (other.slope - leader->slope);
      if (crossing < corner) {
        corner = crossing;
        successor = &other;
      }
    }
    if (successor == nullptr) return knots;
    knots.push_back(centre_ + corner);
    leader = successor;
  }
}

}  // namespace ogive
