#include "simulate/summary.hpp"

#include <algorithm>
#include <cmath>

namespace ogive {

void Tally::add(const Outcome& outcome) {
  ++count_;
  items_ += outcome.length;
  if (outcome.length >= std::ssize(lengths_)) lengths_.resize(outcome.length + 1);
  ++lengths_[outcome.length];
  ++stops_[static_cast<int>(outcome.stopReason)];
  if (outcome.length > 0) addScore(outcome);
}

void Tally::addScore(const Outcome& outcome) {
  const auto [theta, se, flags] = outcome.estimate;
  const double thetaGap = theta - meanTheta_;
  const double truthGap = outcome.trueTheta - meanTruth_;
  ++scored_;
  meanTheta_ += thetaGap / scored_;
  meanTruth_ += truthGap / scored_;
  thetaSquares_ += thetaGap * (theta - meanTheta_);
  truthSquares_ += truthGap * (outcome.trueTheta - meanTruth_);
  products_ += truthGap * (theta - meanTheta_);

  const double error = theta - outcome.trueTheta;
  errorSquares_ += error * error;
  ses_ += se;
  seSquares_ += se * se;
  if (std::abs(error) <= z_ * se) ++covered_;
  const std::optional<ClassificationRule>& rule = design_->stop.classification;
  if (!rule || std::isnan(outcome.trueTheta)) return;
  const int trueClass = rule->classOf(outcome.trueTheta);
  if (trueClass == outcome.group) ++rightClasses_;
  classes_.resize(rule->cuts.size() + 1);
  classes_[trueClass].add(outcome, *rule);
}

// Estimates that are shrunk towards a prior vary by the true variance less the error's; the others by the sum of both.
double Tally::reliability() const {
  const bool shrinks = design_->reportingEstimator().method->shrinks;
  return shrinks ? thetaSquares_ / (thetaSquares_ + seSquares_) : 1 - seSquares_ / thetaSquares_;
}

void Tally::report(const FigureSink& sink) const {
  const double known = scored_ > 0 && !std::isnan(meanTruth_) ? 1 : kUndefined;
  const auto shortest = std::ranges::find_if(lengths_, [](double count) { return count > 0; });
  sink("examinees", count_);
  sink("unanswered", count_ - scored_);
  sink("bias", known * (meanTheta_ - meanTruth_));
  sink("rmse", std::sqrt(errorSquares_ / scored_));
  sink("correlation", products_ / std::sqrt(thetaSquares_ * truthSquares_));
  sink("meanSe", ses_ / scored_);
  sink("reliability", reliability());
  sink("coverage", known * covered_ / scored_);
  sink("classificationAccuracy", design_->stop.classification ? known * rightClasses_ / scored_ : kUndefined);
  sink("meanLength", items_ / count_);
  sink("minLength", static_cast<double>(shortest - lengths_.begin()));
  sink("maxLength", static_cast<double>(lengths_.size()) - 1);
}

void Tally::reportClass(int trueClass, const FigureSink& sink) const {
  const ClassErrors& counts = classes_[trueClass];
  sink("examinees", counts.examinees);
  sink("undecided", counts.undecided / counts.examinees);
  sink("tooHigh", counts.tooHigh / counts.examinees);
  sink("tooLow", counts.tooLow / counts.examinees);
  sink("falseAbove", counts.falseAbove / counts.clearlyBelow);
  sink("falseBelow", counts.falseBelow / counts.clearlyAbove);
}

std::vector<double> Tally::stopShares() const {
  std::vector<double> shares(stops_.begin(), stops_.end());
  for (double& share : shares) share /= count_;
  return shares;
}

Usage usageOf(const Engine& engine, const AdaptiveTest& test, std::span<const double> counts, double examinees) {
  Usage usage;
  usage.contentShares.resize(engine.pools.groupCount());
  double total = 0;
  for (int item = 0; item < std::ssize(counts); ++item) {
    const double rate = counts[item] / examinees;
    usage.rates.push_back(rate);
    if (!test.scores(item)) continue;
    if (rate == 0) usage.unused.push_back(item);
    usage.contentShares[engine.pools.groupOf(item)] += rate;
    usage.maxRate = std::max(usage.maxRate, rate);
    usage.overlap += rate * rate;
    total += rate;
  }
  if (total == 0) return usage;
  usage.overlap /= total;
  for (double& share : usage.contentShares) share /= total;
  return usage;
}

}  // namespace ogive
