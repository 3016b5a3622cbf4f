#include "calibrate/fit.hpp"

#include <algorithm>
#include <cmath>

#include "calibrate/acceleration.hpp"
#include "calibrate/maximization.hpp"

namespace ogive::calibration {
namespace {

/// A leap that helps most items may throw one past the edge, so it gets this many steps to come back.
constexpr int kPatience = 8;

class Fitter {
 public:
  Fitter(Problem& problem, Expectation& expectation, Vector start)
      : problem_(problem), expectation_(expectation), accelerator_(problem.size()), x_(std::move(start)) {
    for (int index = 0; index < problem.items(); ++index) {
      isConcave_ = isConcave_ && problem.item(index).item(spanOf(x_)).shape().logConcave;
    }
    expectation_.refineFor(x_);
    stay();
  }

  const Vector& x() const { return x_; }

  /// Returns the largest change that the plain or the accelerated step asked for.
  double step() {
    const Vector image = maximize(problem_, expectation_, x_);
    // That step has learned the priors anew.
    height_ = logLikelihood_ + problem_.logPrior(x_);
    const Vector leap = accelerator_.next(x_, image);
    const double change = std::max((image - x_).lpNorm<Eigen::Infinity>(), (leap - x_).lpNorm<Eigen::Infinity>());
    if (leap == image || !(moveTo(leap) || moveTo(image + (leap - image) / 4))) {
      if (leap != image) accelerator_.forget();
      moveTowards(image);
    }
    if (expectation_.refineFor(x_)) stay();
    return change;
  }

  /// Whether looking at every node leaves the likelihood as it is.
  bool windowsHold() {
    if (isConcave_) return true;
    expectation_.forgetWindows();
    const double before = height_;
    stay();
    return std::abs(before - height_) <= 100 * noise();
  }

  /// The edge of the parameter space that the fit is past, if any. A `leeway` above 1 moves the edges out.
  std::optional<Outcome> edge(double leeway = 1) const {
    for (int index = 0; index < problem_.items(); ++index) {
      if (std::abs(problem_.item(index).freeSlope(spanOf(x_))) > leeway * kRunawaySlope) return Outcome::RunawaySlope;
    }
    for (const Population& population : problem_.populations()) {
      if (population.sd(x_) < kNoGroupSpread / leeway) return Outcome::NoGroupSpread;
    }
    // σ is in logits of the items whose slopes are fixed, and is 1 if there are none.
    if (x_[kSd] < kNoSpread / leeway) return Outcome::NoSpread;
    if (x_[kSd] > 2 * leeway * kRunawaySlope) return Outcome::EndlessSpread;
    return std::nullopt;
  }

 private:
  /// What the nodes left out of each person's window can add up to.
  double noise() const { return 2e-9 * problem_.responses().people(); }

  double evaluate(const Vector& x) {
    expectation_.run(x);
    return expectation_.logLikelihood() + problem_.logPrior(x);
  }

  void stay() {
    height_ = evaluate(x_);
    logLikelihood_ = expectation_.logLikelihood();
  }

  /// A prior on log |α| has a pole at 0, which a leap must not jump.
  bool keepsSigns(const Vector& x) const {
    for (int index = 0; index < problem_.items(); ++index) {
      const int slot = problem_.item(index).slots().first;
      if (problem_.hasSlopePrior(index) && x[slot] * x_[slot] <= 0) return false;
    }
    return true;
  }

  /// Only if that is no worse.
  bool moveTo(const Vector& x) {
    if (!problem_.isValid(x) || !keepsSigns(x)) return false;
    const double height = evaluate(x);
    if (!(height >= height_ - noise())) return false;
    x_ = x;
    height_ = height;
    logLikelihood_ = expectation_.logLikelihood();
    return true;
  }

  void moveTowards(const Vector& image) {
    for (int halvings = 0; halvings < 30; ++halvings) {
      if (moveTo(x_ + std::ldexp(1.0, -halvings) * (image - x_))) return;
      accelerator_.forget();
    }
    stay();
  }

  Problem& problem_;
  Expectation& expectation_;
  Accelerator accelerator_;
  Vector x_;
  /// At `x_`: with the priors, and without.
  double height_ = 0;
  double logLikelihood_ = 0;
  bool isConcave_ = true;
};

}  // namespace

Fit fit(Problem& problem, Expectation& expectation, Vector start, const FitSettings& settings,
        const std::function<void(double)>& progress) {
  Fitter fitter(problem, expectation, std::move(start));
  Fit result;
  double done = 0;
  bool converged = false;
  int stepsPastEdge = 0;
  while (!converged && result.iterations < settings.maxIterations && stepsPastEdge < kPatience && !fitter.edge(4)) {
    const double change = fitter.step();
    ++result.iterations;
    converged = change <= settings.tolerance && fitter.windowsHold();
    stepsPastEdge = fitter.edge() ? stepsPastEdge + 1 : 0;
    // Changes shrink about geometrically.
    done = std::fmin(std::fmax(done, std::log(change) / std::log(settings.tolerance)), 1);
    progress(done);
  }
  result.x = fitter.x();
  result.outcome = fitter.edge().value_or(converged ? Outcome::Converged : Outcome::OutOfIterations);
  return result;
}

}  // namespace ogive::calibration
