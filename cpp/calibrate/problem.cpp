#include "calibrate/problem.hpp"

#include <algorithm>
#include <numeric>

namespace ogive::calibration {
namespace {

std::vector<AnsweredAnchor> answeredAnchors(const Responses& responses, const std::vector<ItemSpec>& specs) {
  std::vector<AnsweredAnchor> anchors;
  for (int index = 0; index < responses.items(); ++index) {
    if (specs[index].anchor && std::ranges::max(responses.totals(index)) > 0)
      anchors.push_back({*specs[index].anchor, responses.totals(index)});
  }
  return anchors;
}

}  // namespace

Problem::Problem(Responses responses, std::vector<ItemSpec> specs, double scaling, const ParameterPriors& priors)
    : responses_(std::move(responses)), priors_(priors), scale_{0, scaling} {
  // Rating scale items with one number of categories share one scale.
  std::vector<int> scaleOf(kMaxCategories + 1);
  for (int index = 0; index < items(); ++index) {
    const int categories = responses_.categories(index);
    if (specs[index].anchor || !specs[index].model->sharesSteps || scaleOf[categories] != 0) continue;
    scaleOf[categories] = size_;
    size_ += categories - 2;
  }
  sharedSize_ = size_;
  if (const auto anchors = answeredAnchors(responses_, specs); !anchors.empty()) scale_ = anchorScale(anchors);
  for (int index = 0; index < items(); ++index) {
    auto& [model, anchor] = specs[index];
    const int categories = responses_.categories(index);
    const Slots slots{scaling, categories, size_, anchor ? 0 : model->ownCount(categories), scaleOf[categories]};
    meanIsFree_ = meanIsFree_ || anchor;
    sdIsFree_ = sdIsFree_ || anchor || model->fixesSlope;
    const FittedItem& item = *items_.emplace_back(anchor ? makeAnchor(slots, std::move(*anchor)) : model->make(slots));
    std::vector<int>& places = slots_.emplace_back(slots.ownCount + item.sharedCount());
    std::iota(places.begin(), places.begin() + slots.ownCount, slots.first);
    std::iota(places.begin() + slots.ownCount, places.end(), slots.firstShared);
    places.insert(places.end(), {kSd, kMean});
    size_ += slots.ownCount;
  }
}

Vector Problem::start(std::span<const double> directions) const {
  Vector x = Vector::Zero(size_);
  x[kMean] = scale_.centre;
  x[kSd] = 1;
  // The more categories, the less spread a slope of D leaves room for.
  const double steps = static_cast<double>(responses_.cells()) / items() - 1;
  if (sdIsFree_) x[kSd] = (meanIsFree_ ? 1.3 : std::min(3 / steps, 1.0)) / scale_.slope;
  for (int index = 0; index < items(); ++index)
    item(index).start(spanOf(x), responses_.totals(index), directions[index]);
  return x;
}

bool Problem::isValid(const Vector& x) const {
  return x.allFinite() && x[kSd] > 0 &&
         std::ranges::all_of(items_, [&](const auto& item) { return item->isValid(spanOf(x)); });
}

Vector Problem::standardized(Vector x, double shift, double stretch) const {
  for (const auto& item : items_) item->standardize(spanOf(x), shift, stretch);
  if (meanIsFree_) x[kMean] += x[kSd] * shift;
  if (sdIsFree_) x[kSd] *= stretch;
  return x;
}

double Problem::logPrior(const Vector& x) const {
  if (!priors_.any()) return 0;
  double sum = 0;
  for (const auto& item : items_) {
    int position = 0;
    for (const double value : item->row(spanOf(x))) sum += priors_.at(item->role(position++), value).value;
  }
  return sum;
}

Matrix Problem::rowJacobian(int index, Vector& x) const {
  const auto rowAt = [&](int slot, double change) {
    const double kept = std::exchange(x[slot], x[slot] + change);
    const std::vector<double> row = item(index).row(spanOf(x));
    x[slot] = kept;
    return Vector(Eigen::Map<const Vector>(row.data(), std::ssize(row)));
  };
  constexpr double kStep = 1e-6;
  Matrix jacobian = Matrix::Zero(rowAt(kSd, 0).size(), std::ssize(slots_[index]));
  for (int column = 0; column < jacobian.cols(); ++column) {
    const int slot = slots_[index][column];
    if (!isFixed(slot)) jacobian.col(column) = (rowAt(slot, kStep) - rowAt(slot, -kStep)) / (2 * kStep);
  }
  return jacobian;
}

}  // namespace ogive::calibration
