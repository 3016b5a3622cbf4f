#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "model/item.hpp"

/// Marginal maximum likelihood. Ability is θ = μ + σz with z standard normal in the reference group, and each item's
/// logits are fitted as α·z + intercept, in which they are linear. All parameters are in one vector x, which starts
/// with μ and σ.
namespace ogive::calibration {

inline constexpr int kMean = 0;
inline constexpr int kSd = 1;

using Parameters = std::span<const double>;

/// x holds μ from this origin, and μ and σ in this unit. So steps, tolerances and limits are the same on any scale.
struct Metric {
  double origin = 0;
  double unit = 1;

  double sd(Parameters x) const { return unit * x[kSd]; }
  double theta(Parameters x, double z) const { return origin + unit * (x[kMean] + x[kSd] * z); }
};

/// Where an item's parameters are in x.
struct Slots {
  Metric metric;
  double scaling;
  int categories;
  /// Its own are `ownCount` in a row from `first`, the slope α first if it has one.
  int first;
  int ownCount;
  /// For the RSM, the first of the categories - 2 that its scale shares.
  int firstShared;
};

/// What a value in an item's row is, for its prior.
enum class Role : std::uint8_t { Slope, Location, Guessing, Other };

/// A kind of quantity whose prior is learned from the items.
enum class Feature : std::uint8_t {
  /// log |α|.
  Slope,
  /// Of a right/wrong item.
  Intercept,
  /// The log of the distance between two cumulative logits in a row.
  ThresholdGap,
  /// The distance between two adjacent-category logits in a row.
  StepGap,
};

/// A weighted sum of up to three of an item's own parameters, in a row from `position`.
struct Contrast {
  int position;
  int count;
  std::array<double, 3> weights;
};

/// One item's model as a function of x. Its curves come from the models that give tests.
class FittedItem {
 public:
  explicit FittedItem(const Slots& slots) : slots_(slots) {}
  FittedItem(const FittedItem&) = delete;
  FittedItem& operator=(const FittedItem&) = delete;
  virtual ~FittedItem() = default;

  const Slots& slots() const { return slots_; }
  /// The parameters as the bank has them.
  virtual std::vector<double> row(Parameters x) const = 0;
  virtual Role role(int position) const = 0;
  virtual Item item(Parameters x) const = 0;
  virtual bool isValid(Parameters /*x*/) const { return true; }
  /// α, or 0 where the slope is not the item's own.
  virtual double freeSlope(Parameters /*x*/) const { return 0; }
  /// Where the item has this feature, before any log is taken.
  virtual std::vector<Contrast> contrasts(Feature /*feature*/) const { return {}; }

  /// From how often each category was chosen. `direction` is the sign that the slope seems to have.
  virtual void start(std::span<double> x, std::span<const double> totals, double direction) const = 0;
  /// Re-expresses the item in z′, where z = shift + stretch·z′. It is called before σ is changed.
  virtual void standardize(std::span<double> x, double shift, double stretch) const = 0;

  /// ∂log P_k/∂x at z, for the item's own parameters, then those of its rating scale, then σ and μ. `p` holds P at z.
  /// `scores` has a row of `scoreCount()` zeros per category.
  virtual void score(Parameters x, double z, const double* p, double* scores) const = 0;
  virtual int sharedCount() const { return 0; }
  int scoreCount() const { return slots_.ownCount + sharedCount() + 2; }

 protected:
  /// The θ at which α·z + intercept is 0.
  double locationOf(Parameters x, double slope, double intercept) const {
    return slots_.metric.theta(x, -intercept / slope);
  }
  double discriminationOf(Parameters x, double slope) const { return slope / unitSlope(x); }
  /// The α of an item whose a is 1.
  double unitSlope(Parameters x) const { return slots_.scaling * slots_.metric.sd(x); }
  /// The features of any item whose own parameters start with a slope and then an intercept.
  std::vector<Contrast> slopeOrIntercept(Feature feature) const;
  Item build(std::string_view model, Parameters x) const;

 private:
  Slots slots_;
};

/// A model that can be fitted.
struct FittedModel {
  std::string_view name;
  int (*ownCount)(int categories);
  std::unique_ptr<FittedItem> (*make)(const Slots& slots);
  /// Whether its slope is D, so that σ has to be estimated.
  bool fixesSlope = false;
  /// Whether its items share steps.
  bool sharesSteps = false;
};

std::span<const FittedModel> fittedModels();

std::unique_ptr<FittedItem> makePartialCredit(const Slots& slots);
std::unique_ptr<FittedItem> makeGeneralizedPartialCredit(const Slots& slots);
std::unique_ptr<FittedItem> makeRatingScale(const Slots& slots);
std::unique_ptr<FittedItem> makeGraded(const Slots& slots);
std::unique_ptr<FittedItem> makeGuessing(const Slots& slots);
std::unique_ptr<FittedItem> makeAnchor(const Slots& slots, Item item);

}  // namespace ogive::calibration
