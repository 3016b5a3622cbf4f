#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <Eigen/Core>

#include "calibrate/anchor_scale.hpp"
#include "calibrate/parameter_priors.hpp"
#include "calibrate/responses.hpp"

namespace ogive::calibration {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;

inline Parameters spanOf(const Vector& x) { return {x.data(), static_cast<std::size_t>(x.size())}; }
inline std::span<double> spanOf(Vector& x) { return {x.data(), static_cast<std::size_t>(x.size())}; }

/// A model to fit, or else an anchor.
struct ItemSpec {
  const FittedModel* model = nullptr;
  std::optional<Item> anchor;
};

/// The data, the models, and the layout of x: μ, σ, the steps of each rating scale, then each item's own.
/// μ is estimated if there are anchors, and is otherwise 0. σ is estimated if any slope is fixed, and is otherwise 1.
class Problem {
 public:
  Problem(Responses responses, std::vector<ItemSpec> specs, double scaling, const ParameterPriors& priors);

  const Responses& responses() const { return responses_; }
  const ParameterPriors& priors() const { return priors_; }
  const FittedItem& item(int index) const { return *items_[index]; }
  int items() const { return responses_.items(); }
  int size() const { return size_; }
  /// The parameters before the first item's own.
  int sharedSize() const { return sharedSize_; }
  bool isFixed(int slot) const { return (slot == kMean && !meanIsFree_) || (slot == kSd && !sdIsFree_); }
  int freeCount() const { return size_ - (meanIsFree_ ? 0 : 1) - (sdIsFree_ ? 0 : 1); }
  /// The place in x of each of an item's scores.
  const std::vector<int>& slotsOf(int index) const { return slots_[index]; }

  /// `directions` has the sign that each item's slope seems to have.
  Vector start(std::span<const double> directions) const;
  /// σ in logits of the items whose slopes are fixed, or 1 if there are none.
  double spread(const Vector& x) const { return sdIsFree_ ? x[kSd] * scale_.slope : 1; }
  bool isValid(const Vector& x) const;
  /// The same items, in z′ where z = shift + stretch·z′.
  Vector standardized(Vector x, double shift, double stretch) const;
  double logPrior(const Vector& x) const;
  /// ∂row/∂x, with a column for each of the item's slots. `x` is changed and put back.
  Matrix rowJacobian(int index, Vector& x) const;

 private:
  Responses responses_;
  ParameterPriors priors_;
  AnchorScale scale_;
  std::vector<std::unique_ptr<FittedItem>> items_;
  std::vector<std::vector<int>> slots_;
  int size_ = 2;
  int sharedSize_ = 2;
  bool meanIsFree_ = false;
  bool sdIsFree_ = false;
};

}  // namespace ogive::calibration
