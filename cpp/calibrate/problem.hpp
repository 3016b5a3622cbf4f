#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "calibrate/algebra.hpp"
#include "calibrate/anchor_scale.hpp"
#include "calibrate/learned_prior.hpp"
#include "calibrate/parameter_map.hpp"
#include "calibrate/parameter_priors.hpp"
#include "calibrate/population.hpp"
#include "calibrate/responses.hpp"

namespace ogive::calibration {

/// A model to fit, or else an anchor.
struct ItemSpec {
  const FittedModel* model = nullptr;
  std::optional<Item> anchor;
};

/// The data, the models, and the layout of x: μ, σ, the mean and SD of each further group, the centres of the learned
/// priors, the steps of each rating scale, then each item's own.
/// μ is estimated if there are anchors, and is otherwise 0. σ is estimated if any slope is fixed, and is otherwise 1.
class Problem {
 public:
  Problem(Responses responses, std::vector<ItemSpec> specs, double scaling, ParameterPriors priors);

  /// The same answers, with a slope for every item that is not an anchor.
  Problem withFreeSlopes() const;

  const Responses& responses() const { return responses_; }
  const ParameterPriors& priors() const { return priors_; }
  const Metric& metric() const { return metric_; }
  const ParameterMap& map() const { return map_; }
  /// One per group, the reference first.
  std::span<const Population> populations() const { return populations_; }
  std::span<const LearnedPrior> learnedPriors() const { return learned_; }
  std::span<LearnedPrior> learnedPriors() { return learned_; }
  const FittedItem& item(int index) const { return *items_[index]; }
  const ItemSpec& spec(int index) const { return specs_[index]; }
  int items() const { return responses_.items(); }
  int size() const { return map_.size(); }
  /// The parameters before the first item's own.
  int sharedSize() const { return sharedSize_; }
  /// Of the model, which the priors' centres are no part of.
  int freeCount() const { return map_.freeCount() - static_cast<int>(learned_.size()); }
  /// The place in x of each of an item's scores.
  const std::vector<int>& slotsOf(int index) const { return slots_[index]; }
  /// Whether the item has a learned prior on log |α|.
  bool hasSlopePrior(int index) const { return priors_.learnsSlopes && hasOwnSlope(index); }

  /// `directions` has the sign that each item's slope seems to have.
  Vector start(std::span<const double> directions) const;
  bool isValid(const Vector& x) const;
  /// The same items and groups, in z′ where z = shift + stretch·z′.
  Vector standardized(Vector x, double shift, double stretch) const;
  double logPrior(const Vector& x) const;
  /// The α of each anchor that has one.
  std::vector<double> anchorSlopes(const Vector& x) const;
  /// ∂row/∂x, with a column for each of the item's slots. `x` is changed and put back.
  Matrix rowJacobian(int index, Vector& x) const;

 private:
  bool hasOwnSlope(int index) const { return !specs_[index].anchor && !specs_[index].model->fixesSlope; }
  bool isLearned(Feature feature) const;
  void addSharedParameters();
  /// The first slot of the steps that the item shares.
  int stepsOf(int index);
  void addItem(int index);
  void imagineUnseenAnswers();

  Responses responses_;
  std::vector<ItemSpec> specs_;
  double scaling_;
  ParameterPriors priors_;
  Metric metric_;
  ParameterMap map_;
  std::vector<Population> populations_;
  std::vector<LearnedPrior> learned_;
  std::vector<std::unique_ptr<FittedItem>> items_;
  std::vector<std::vector<int>> slots_;
  int sharedSize_ = 0;
};

}  // namespace ogive::calibration
