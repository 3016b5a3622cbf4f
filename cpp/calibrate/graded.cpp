// P(X ≥ k) has the logit α·z + d_k. With guessing, a right answer has P = g + (1 - g)·σ(α·z + d), and g = σ(γ).

#include <cmath>
#include <numeric>

#include "calibrate/fitted_item.hpp"

namespace ogive::calibration {
namespace {

/// Averaging over z flattens a logistic curve of slope 1 by about this factor.
constexpr double kFlattening = 1.18;

class Graded : public FittedItem {
 public:
  using FittedItem::FittedItem;

  std::vector<double> row(Parameters x) const override {
    std::vector<double> row{discriminationOf(x, freeSlope(x))};
    for (int k = 1; k < slots().categories; ++k) row.push_back(locationOf(x, freeSlope(x), x[slots().first + k]));
    return row;
  }
  Role role(int position) const override { return position == 0 ? Role::Slope : Role::Location; }
  Item item(Parameters x) const override { return build("GRM", x); }
  double freeSlope(Parameters x) const override { return x[slots().first]; }

  std::vector<Contrast> contrasts(Feature feature) const override {
    if (feature != Feature::ThresholdGap) return slopeOrIntercept(feature);
    std::vector<Contrast> gaps;
    for (int k = 1; k + 1 < slots().categories; ++k) gaps.push_back({k, 2, {1, -1}});
    return gaps;
  }

  bool isValid(Parameters x) const override {
    for (int k = 2; k < slots().categories; ++k) {
      if (!(x[slots().first + k] < x[slots().first + k - 1] - 1e-9)) return false;
    }
    return std::abs(freeSlope(x)) > 1e-6;
  }

  void start(std::span<double> x, std::span<const double> totals, double direction) const override {
    const double people = std::accumulate(totals.begin(), totals.end(), 0.0);
    x[slots().first] = direction;
    double below = 0;
    for (int k = 1; k < slots().categories; ++k) {
      below += totals[k - 1];
      x[slots().first + k] = kFlattening * std::log((people - below) / below);
    }
  }

  void standardize(std::span<double> x, double shift, double stretch) const override {
    for (int k = 1; k < slots().categories; ++k) x[slots().first + k] += freeSlope(x) * shift;
    x[slots().first] *= stretch;
  }

  // d_k moves probability S_k(1 - S_k) from category k - 1 to k.
  void score(Parameters /*x*/, double z, const double* p, double* scores) const override {
    const int categories = slots().categories;
    const int count = scoreCount();
    PerCategory<double> above;
    std::partial_sum(std::reverse_iterator(p + categories), std::reverse_iterator(p),
                     std::reverse_iterator(above.data() + categories));
    double below = 0;
    for (int k = 1; k < categories; ++k) {
      below += p[k - 1];
      for (const int side : {k - 1, k}) {
        const double change = (side == k ? 1 : -1) * above[k] * below / std::fmax(p[side], 1e-300);
        scores[side * count + k] = change;
        scores[side * count] += z * change;
      }
    }
  }
};

class Guessing final : public Graded {
 public:
  using Graded::Graded;

  std::vector<double> row(Parameters x) const override {
    std::vector<double> row = Graded::row(x);
    row.push_back(guessing(x));
    row.push_back(1);
    return row;
  }
  Role role(int position) const override {
    if (position < 2) return Graded::role(position);
    return position == 2 ? Role::Guessing : Role::Other;
  }
  Item item(Parameters x) const override { return build("3PL", x); }
  bool isValid(Parameters x) const override { return Graded::isValid(x) && x[slots().first + 2] < 10; }

  void start(std::span<double> x, std::span<const double> totals, double direction) const override {
    const double lucky = std::fmin(0.2 * totals[0] / 0.8, totals[1] / 2);
    Graded::start(x, std::array{totals[0] + lucky, totals[1] - lucky}, direction);
    x[slots().first + 2] = std::log(lucky / totals[0]);
  }

  void score(Parameters x, double z, const double* p, double* scores) const override {
    const Sigmoid s = sigmoid(freeSlope(x) * z + x[slots().first + 1]);
    for (const int k : {0, 1}) {
      // Both derivatives of P_1 have the factor P_0.
      const double factor = k == 1 ? p[0] / std::fmax(p[1], 1e-300) : -1;
      double* row = scores + k * scoreCount();
      row[1] = factor * s.above;
      row[0] = z * row[1];
      row[2] = factor * guessing(x);
    }
  }

 private:
  double guessing(Parameters x) const { return sigmoid(x[slots().first + 2]).above; }
};

}  // namespace

std::unique_ptr<FittedItem> makeGraded(const Slots& slots) { return std::make_unique<Graded>(slots); }

std::unique_ptr<FittedItem> makeGuessing(const Slots& slots) { return std::make_unique<Guessing>(slots); }

}  // namespace ogive::calibration
