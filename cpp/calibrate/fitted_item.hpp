#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "model/item.hpp"

/// Marginal maximum likelihood. Ability is θ = μ + σz with z standard normal, and each item's logits are fitted as
/// α·z + intercept, in which they are linear. All parameters are in one vector x, which starts with μ and σ.
namespace ogive::calibration {

inline constexpr int kMean = 0;
inline constexpr int kSd = 1;

using Parameters = std::span<const double>;

/// Where an item's parameters are in x.
struct Slots {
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
  static double locationOf(Parameters x, double slope, double intercept) {
    return x[kMean] - x[kSd] * intercept / slope;
  }
  double discriminationOf(Parameters x, double slope) const { return slope / (x[kSd] * slots_.scaling); }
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
