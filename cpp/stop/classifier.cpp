#include "stop/classifier.hpp"

#include <algorithm>
#include <cmath>

namespace ogive {

int ClassificationRule::classOf(double theta) const {
  return static_cast<int>(std::ranges::upper_bound(cuts, theta) - cuts.begin());
}

// Interval: (θ̂ - cut)/SE against ±z. SPRT: the log likelihood ratio against Wald's log(β/(1 - α)) and log((1 - β)/α).
Classifier::Classifier(const ClassificationRule& rule) : rule_(rule) {
  if (rule.method == ClassificationRule::Method::Sprt) {
    bounds_ = {std::log(rule.beta / (1 - rule.alpha)), std::log((1 - rule.beta) / rule.alpha)};
  } else {
    const double z = criticalValue(rule.alpha);
    bounds_ = {-z, z};
  }
}

void Classifier::restart() {
  logRatios_.assign(rule_.method == ClassificationRule::Method::Sprt ? rule_.cuts.size() : 0, 0);
}

void Classifier::record(const Item& item, int category) {
  for (std::size_t i = 0; i < logRatios_.size(); ++i) {
    const double cut = rule_.cuts[i];
    logRatios_[i] +=
        item.logProbability(cut + rule_.delta, category) - item.logProbability(cut - rule_.delta, category);
  }
}

Classification Classifier::classify(const Estimate& estimate) const {
  Classification result{0, kInfinity};
  for (int i = 0; i < std::ssize(rule_.cuts); ++i) {
    const double evidence = logRatios_.empty() ? (estimate.theta - rule_.cuts[i]) / estimate.se : logRatios_[i];
    const bool contradicts = evidence > 0 && result.group < i;  // above this cut, yet below a lower one
    const double certainty = contradicts ? 0 : evidence / (evidence > 0 ? bounds_.upper : bounds_.lower);
    result.certainty = std::fmin(result.certainty, certainty);
    if (evidence > 0) ++result.group;
  }
  if (!result.decided()) result.group = rule_.classOf(estimate.theta);
  return result;
}

}  // namespace ogive
