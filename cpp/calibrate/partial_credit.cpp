// Category k has the logit k·α·z + c_k.

#include <cmath>
#include <numeric>

#include "calibrate/fitted_item.hpp"
#include "describe/person_fit.hpp"

namespace ogive::calibration {
namespace {

/// The GPCM, or the PCM, in which α = D·σ.
class PartialCredit final : public FittedItem {
 public:
  PartialCredit(const Slots& slots, bool ownSlope) : FittedItem(slots), slopeCount_(ownSlope ? 1 : 0) {}

  std::vector<double> row(Parameters x) const override {
    std::vector<double> row(slopeCount_, discriminationOf(x, slope(x)));
    for (int k = 1; k < slots().categories; ++k) {
      row.push_back(locationOf(x, slope(x), x[slotOf(k)] - (k > 1 ? x[slotOf(k - 1)] : 0)));
    }
    return row;
  }
  Role role(int position) const override { return position < slopeCount_ ? Role::Slope : Role::Location; }
  Item item(Parameters x) const override { return build(slopeCount_ > 0 ? "GPCM" : "PCM", x); }
  double freeSlope(Parameters x) const override { return slopeCount_ > 0 ? slope(x) : 0; }
  bool isValid(Parameters x) const override { return std::abs(slope(x)) > 1e-6; }

  std::vector<Contrast> contrasts(Feature feature) const override {
    if (slopeCount_ == 0) return {};
    if (feature != Feature::StepGap || slots().categories == 2) return slopeOrIntercept(feature);
    // (c_k - c_{k-1}) - (c_{k+1} - c_k), where c_0 = 0.
    std::vector<Contrast> gaps{{1, 2, {2, -1}}};
    for (int k = 2; k + 1 < slots().categories; ++k) gaps.push_back({k - 1, 3, {-1, 2, -1}});
    return gaps;
  }

  // If z were normal within each category, c_k would be log(n_k/n_0) less a quadratic in k.
  void start(std::span<double> x, std::span<const double> totals, double direction) const override {
    const double people = std::accumulate(totals.begin(), totals.end(), 0.0);
    std::vector<double> shares(totals.begin(), totals.end());
    for (double& share : shares) share /= people;
    const Spread spread = scoreSpread(shares.data(), slots().categories);
    if (slopeCount_ > 0) x[slots().first] = direction * std::fmin(0.9 / std::sqrt(spread.variance), 1);
    const double square = slope(x) * slope(x);
    const double bend = square / (1 + square * spread.variance / 2) / 2;
    for (int k = 1; k < slots().categories; ++k) {
      x[slotOf(k)] = std::log(totals[k] / totals[0]) - bend * k * (k - 2 * spread.mean);
    }
  }

  void standardize(std::span<double> x, double shift, double stretch) const override {
    for (int k = 1; k < slots().categories; ++k) x[slotOf(k)] += k * slope(x) * shift;
    if (slopeCount_ > 0) x[slots().first] *= stretch;
  }

  void score(Parameters /*x*/, double z, const double* p, double* scores) const override {
    const double mean = scoreSpread(p, slots().categories).mean;
    const int count = scoreCount();
    for (int k = 0; k < slots().categories; ++k, scores += count) {
      for (int j = 1; j < slots().categories; ++j) scores[slopeCount_ + j - 1] = (j == k ? 1 : 0) - p[j];
      if (slopeCount_ > 0) {
        scores[0] = z * (k - mean);
      } else {
        scores[count - 2] = slots().scaling * slots().metric.unit * z * (k - mean);
      }
    }
  }

 private:
  double slope(Parameters x) const { return slopeCount_ > 0 ? x[slots().first] : unitSlope(x); }
  int slotOf(int category) const { return slots().first + slopeCount_ + category - 1; }

  int slopeCount_;
};

/// α = D·σ and c_k = k·c + τ_k, where τ_0 = τ_m = 0, so that the shared steps sum to 0.
class RatingScale final : public FittedItem {
 public:
  using FittedItem::FittedItem;

  std::vector<double> row(Parameters x) const override {
    std::vector<double> row{locationOf(x, unitSlope(x), x[slots().first])};
    for (int k = 1; k < slots().categories; ++k) row.push_back((tau(x, k - 1) - tau(x, k)) / slots().scaling);
    return row;
  }
  Role role(int position) const override { return position == 0 ? Role::Location : Role::Other; }
  Item item(Parameters x) const override { return build("RSM", x); }
  int sharedCount() const override { return slots().categories - 2; }

  void start(std::span<double> x, std::span<const double> totals, double /*direction*/) const override {
    double earned = 0;
    double lost = 0;
    for (int k = 0; k < slots().categories; ++k) {
      earned += k * totals[k];
      lost += (slots().categories - 1 - k) * totals[k];
    }
    x[slots().first] = std::log(earned / lost) * std::fmin(2.0 / slots().categories, 1);
  }

  void standardize(std::span<double> x, double shift, double /*stretch*/) const override {
    x[slots().first] += unitSlope(x) * shift;
  }

  void score(Parameters /*x*/, double z, const double* p, double* scores) const override {
    const double mean = scoreSpread(p, slots().categories).mean;
    const int count = scoreCount();
    for (int k = 0; k < slots().categories; ++k, scores += count) {
      scores[0] = k - mean;
      for (int j = 1; j <= sharedCount(); ++j) scores[j] = (j == k ? 1 : 0) - p[j];
      scores[count - 2] = slots().scaling * slots().metric.unit * z * (k - mean);
    }
  }

 private:
  double tau(Parameters x, int k) const { return k > 0 && k <= sharedCount() ? x[slots().firstShared + k - 1] : 0; }
};

}  // namespace

std::unique_ptr<FittedItem> makePartialCredit(const Slots& slots) {
  return std::make_unique<PartialCredit>(slots, false);
}

std::unique_ptr<FittedItem> makeGeneralizedPartialCredit(const Slots& slots) {
  return std::make_unique<PartialCredit>(slots, true);
}

std::unique_ptr<FittedItem> makeRatingScale(const Slots& slots) { return std::make_unique<RatingScale>(slots); }

}  // namespace ogive::calibration
