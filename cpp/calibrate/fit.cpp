#include "calibrate/fit.hpp"

#include <algorithm>
#include <cmath>

#include "calibrate/acceleration.hpp"
#include "calibrate/maximization.hpp"

namespace ogive::calibration {
namespace {

class Fitter {
 public:
  Fitter(const Problem& problem, Expectation& expectation, Vector start)
      : problem_(problem), expectation_(expectation), accelerator_(problem.size()), x_(std::move(start)) {
    for (int index = 0; index < problem.items(); ++index) {
      isConcave_ = isConcave_ && problem.item(index).item(spanOf(x_)).shape().logConcave;
    }
    expectation_.refineFor(x_);
    height_ = evaluate(x_);
  }

  const Vector& x() const { return x_; }

  /// Returns the largest change that the plain or the accelerated step asked for.
  double step() {
    const Vector image = maximize(problem_, expectation_, x_);
    const Vector leap = accelerator_.next(x_, image);
    const double change = std::max((image - x_).lpNorm<Eigen::Infinity>(), (leap - x_).lpNorm<Eigen::Infinity>());
    if (leap == image || !(moveTo(leap) || moveTo(image + (leap - image) / 4))) {
      if (leap != image) accelerator_.forget();
      moveTowards(image);
    }
    if (expectation_.refineFor(x_)) height_ = evaluate(x_);
    return change;
  }

  /// Whether looking at every node leaves the likelihood as it is.
  bool windowsHold() {
    if (isConcave_) return true;
    expectation_.forgetWindows();
    const double before = std::exchange(height_, evaluate(x_));
    return std::abs(before - height_) <= 100 * noise();
  }

  bool hasRunAway() const {
    for (int index = 0; index < problem_.items(); ++index) {
      if (std::abs(problem_.item(index).freeSlope(spanOf(x_))) > kRunawaySlope) return true;
    }
    const double spread = x_[kSd] * problem_.item(0).slots().scaling;
    return !problem_.isFixed(kSd) && (spread < kNoSpread || spread > 2 * kRunawaySlope);
  }

 private:
  /// What the nodes left out of each person's window can add up to.
  double noise() const { return 2e-9 * problem_.responses().people(); }

  double evaluate(const Vector& x) {
    expectation_.run(x);
    return expectation_.logLikelihood() + problem_.logPrior(x);
  }

  /// Only if that is no worse.
  bool moveTo(const Vector& x) {
    if (!problem_.isValid(x)) return false;
    const double height = evaluate(x);
    if (!(height >= height_ - noise())) return false;
    x_ = x;
    height_ = height;
    return true;
  }

  void moveTowards(const Vector& image) {
    for (int halvings = 0; halvings < 30; ++halvings) {
      if (moveTo(x_ + std::ldexp(1.0, -halvings) * (image - x_))) return;
      accelerator_.forget();
    }
    height_ = evaluate(x_);
  }

  const Problem& problem_;
  Expectation& expectation_;
  Accelerator accelerator_;
  Vector x_;
  double height_ = 0;
  bool isConcave_ = true;
};

}  // namespace

Fit fit(const Problem& problem, Expectation& expectation, Vector start, const FitSettings& settings,
        const std::function<void(double)>& progress) {
  Fitter fitter(problem, expectation, std::move(start));
  Fit result;
  double done = 0;
  while (!result.converged && result.iterations < settings.maxIterations && !fitter.hasRunAway()) {
    const double change = fitter.step();
    ++result.iterations;
    result.converged = change <= settings.tolerance && fitter.windowsHold();
    // Changes shrink about geometrically.
    done = std::fmin(std::fmax(done, std::log(change) / std::log(settings.tolerance)), 1);
    progress(done);
  }
  result.x = fitter.x();
  result.converged = result.converged && !fitter.hasRunAway();
  return result;
}

}  // namespace ogive::calibration
