#include "calibrate/problem.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "support/registry.hpp"

namespace ogive::calibration {
namespace {

/// The weight of the answer that is imagined for a category that nobody chose, as in Jeffreys' prior for a share.
constexpr double kImaginedAnswer = 0.5;

std::vector<AnsweredAnchor> answeredAnchors(const Responses& responses, const std::vector<ItemSpec>& specs) {
  std::vector<AnsweredAnchor> anchors;
  for (int index = 0; index < responses.items(); ++index) {
    if (specs[index].anchor && std::ranges::max(responses.totals(index)) > 0)
      anchors.push_back({*specs[index].anchor, responses.totals(index)});
  }
  return anchors;
}

}  // namespace

Problem::Problem(Responses responses, std::vector<ItemSpec> specs, double scaling, ParameterPriors priors)
    : responses_(std::move(responses)), specs_(std::move(specs)), scaling_(scaling), priors_(std::move(priors)) {
  addSharedParameters();
  if (const auto anchors = answeredAnchors(responses_, specs_); !anchors.empty()) {
    const AnchorScale scale = anchorScale(anchors);
    metric_ = {scale.centre, 1 / scale.slope};
  } else if (!map_.isFixed(kSd)) {
    metric_.unit = 1 / scaling;
  }
  for (int index = 0; index < items(); ++index) addItem(index);
  imagineUnseenAnswers();
}

Problem Problem::withFreeSlopes() const {
  std::vector<ItemSpec> specs = specs_;
  for (ItemSpec& spec : specs) {
    if (!spec.anchor && spec.model->fixesSlope) spec.model = findNamed(fittedModels(), "GPCM");
  }
  ParameterPriors priors;
  priors.guessing = priors_.guessing;
  priors.learnsSlopes = priors.learnsIntercepts = priors.steadiesGroups = true;
  return {responses_, std::move(specs), scaling_, std::move(priors)};
}

bool Problem::isLearned(Feature feature) const {
  if (!(feature == Feature::Slope ? priors_.learnsSlopes : priors_.learnsIntercepts)) return false;
  for (int index = 0; index < items(); ++index) {
    if (!hasOwnSlope(index)) continue;
    // An item's features do not depend on its slots, which are not given out yet.
    const Slots unplaced{metric_, scaling_, responses_.categories(index), 0, 0, 0};
    if (!specs_[index].model->make(unplaced)->contrasts(feature).empty()) return true;
  }
  return false;
}

void Problem::addSharedParameters() {
  const bool hasAnchor = std::ranges::any_of(specs_, [](const ItemSpec& spec) { return spec.anchor.has_value(); });
  const bool hasFixedSlope =
      hasAnchor || std::ranges::any_of(specs_, [](const ItemSpec& spec) { return spec.model->fixesSlope; });
  for (const bool isFree : {hasAnchor, hasFixedSlope}) {
    if (isFree) {
      map_.addFree(1);
    } else {
      map_.addFixed(1);
    }
  }

  populations_.emplace_back();
  for (int group = 1; group < responses_.groups(); ++group)
    populations_.emplace_back(map_, priors_.steadiesGroups ? 1 : 0);

  for (const Feature feature : {Feature::Slope, Feature::Intercept, Feature::ThresholdGap, Feature::StepGap}) {
    if (isLearned(feature)) learned_.emplace_back(feature, map_);
  }
  for (int index = 0; index < items(); ++index) stepsOf(index);
  sharedSize_ = map_.size();
}

// Rating scale items with one number of categories have equal steps.
int Problem::stepsOf(int index) {
  if (specs_[index].anchor || !specs_[index].model->sharesSteps) return 0;
  return map_.addEqual(responses_.categories(index), responses_.categories(index) - 2);
}

void Problem::addItem(int index) {
  const auto& [model, anchor] = specs_[index];
  const int categories = responses_.categories(index);
  const int ownCount = anchor ? 0 : model->ownCount(categories);
  const Slots slots{metric_, scaling_, categories, map_.addFree(ownCount), ownCount, stepsOf(index)};
  const FittedItem& item = *items_.emplace_back(anchor ? makeAnchor(slots, *anchor) : model->make(slots));
  std::vector<int>& places = slots_.emplace_back(ownCount + item.sharedCount());
  std::iota(places.begin(), places.begin() + ownCount, slots.first);
  std::iota(places.begin() + ownCount, places.end(), slots.firstShared);
  places.insert(places.end(), {kSd, kMean});
  for (LearnedPrior& prior : learned_) prior.addItem(item);
}

// The likelihood has no maximum if a category was never chosen. An answer is imagined there unless something else
// places it, given two categories that were chosen: a learned prior on the gaps, or another item of its rating scale.
void Problem::imagineUnseenAnswers() {
  const auto isSeenOnScale = [&](int index, int category) {
    for (int other = 0; other < items(); ++other) {
      const bool isOnScale = !specs_[other].anchor && specs_[other].model->sharesSteps &&
                             responses_.categories(other) == responses_.categories(index);
      if (isOnScale && responses_.totals(other)[category] > 0) return true;
    }
    return false;
  };
  for (int index = 0; index < items(); ++index) {
    if (specs_[index].anchor) continue;
    const std::span<const double> totals = responses_.totals(index);
    const bool isConstant = std::ranges::max(totals) == responses_.answersTo(index);
    for (int k = 0; k < responses_.categories(index); ++k) {
      if (totals[k] > 0) continue;
      const bool isPlaced =
          specs_[index].model->sharesSteps ? isSeenOnScale(index, k) : hasOwnSlope(index) && priors_.learnsIntercepts;
      if (isConstant || !isPlaced) responses_.imagine({index, k}, kImaginedAnswer);
    }
  }
}

Vector Problem::start(std::span<const double> directions) const {
  Vector x = Vector::Zero(size());
  x[kSd] = 1;
  // The more categories, the less spread a slope of D leaves room for.
  const double steps = static_cast<double>(responses_.cells()) / items() - 1;
  if (!map_.isFixed(kSd)) x[kSd] = map_.isFixed(kMean) ? std::min(3 / steps, 1.0) : 1.3;
  for (const Population& population : populations_) population.set(x, 0, 1);
  for (int index = 0; index < items(); ++index) {
    std::vector<double> totals(responses_.totals(index).begin(), responses_.totals(index).end());
    std::ranges::replace(totals, 0.0, kImaginedAnswer);
    item(index).start(spanOf(x), totals, directions[index]);
  }
  for (const LearnedPrior& prior : learned_) x[prior.centreSlot()] = prior.meanValue(x);
  return x;
}

bool Problem::isValid(const Vector& x) const {
  return x.allFinite() && x[kSd] > 0 &&
         std::ranges::all_of(populations_, [&](const Population& population) { return population.isValid(x); }) &&
         std::ranges::all_of(items_, [&](const auto& item) { return item->isValid(spanOf(x)); });
}

Vector Problem::standardized(Vector x, double shift, double stretch) const {
  // The centres follow their items.
  for (const LearnedPrior& prior : learned_) x[prior.centreSlot()] -= prior.meanValue(x);
  for (const auto& item : items_) item->standardize(spanOf(x), shift, stretch);
  for (const LearnedPrior& prior : learned_) x[prior.centreSlot()] += prior.meanValue(x);
  for (const Population& population : populations_) population.standardize(x, shift, stretch);
  if (!map_.isFixed(kMean)) x[kMean] += x[kSd] * shift;
  if (!map_.isFixed(kSd)) x[kSd] *= stretch;
  return x;
}

double Problem::logPrior(const Vector& x) const {
  double sum = 0;
  for (const Population& population : populations_) sum += population.logPrior(x);
  for (const LearnedPrior& prior : learned_) sum += prior.logDensity(x);
  if (!priors_.anyStated()) return sum;
  for (const auto& item : items_) {
    int position = 0;
    for (const double value : item->row(spanOf(x))) sum += priors_.at(item->role(position++), value).value;
  }
  return sum;
}

std::vector<double> Problem::anchorSlopes(const Vector& x) const {
  std::vector<double> slopes = priors_.anchorSlopes;
  for (double& slope : slopes) slope *= scaling_ * metric_.sd(spanOf(x));
  return slopes;
}

Matrix Problem::rowJacobian(int index, Vector& x) const {
  const auto rowAt = [&](int slot, double change) {
    const double kept = std::exchange(x[slot], x[slot] + change);
    const std::vector<double> row = item(index).row(spanOf(x));
    x[slot] = kept;
    return Vector(Eigen::Map<const Vector>(row.data(), std::ssize(row)));
  };
  // Rows vary as 1/α, so the step is small beside α. A smaller one would be lost in the rounding of a far origin.
  const double step = 1e-4 * std::clamp(std::abs(item(index).freeSlope(spanOf(x))), 0.01, 1.0);
  Matrix jacobian = Matrix::Zero(rowAt(kSd, 0).size(), std::ssize(slots_[index]));
  for (int column = 0; column < jacobian.cols(); ++column) {
    const int slot = slots_[index][column];
    if (!map_.isFixed(slot)) jacobian.col(column) = (rowAt(slot, step) - rowAt(slot, -step)) / (2 * step);
  }
  return jacobian;
}

}  // namespace ogive::calibration
