#include "calibrate/expectation.hpp"

#include <algorithm>
#include <cmath>

#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

constexpr double kReach = 8;
/// A node this far below the peak of a log posterior is negligible.
constexpr double kDepth = 17;
constexpr double kMostTableEntries = 12e6;

}  // namespace

bool Expectation::refineFor(const Vector& x) {
  constexpr int kProbes = 13;
  std::array<double, kProbes> totals{};
  double peak = 0;
  double steepness = 0;
  for (int index = 0; index < problem_.items(); ++index) {
    const Item item = problem_.item(index).item(spanOf(x));
    steepness = std::max(steepness, item.shape().steepness * x[kSd]);
    for (int i = 0; i < kProbes; ++i) {
      const double information = item.information(x[kMean] + x[kSd] * (i / 2.0 - 3)) * x[kSd] * x[kSd];
      totals[i] += information;
      peak = std::max(peak, information);
    }
  }
  const double information = std::min(std::ranges::max(totals), peak * problem_.responses().longest());
  const double finest = 2 * kReach / std::min(kMostTableEntries / problem_.responses().cells(), 4096.0);
  const double needed = std::max(std::min({1.15 / std::sqrt(1 + information), 1.3 / steepness, 0.4}), finest);
  if (spacing_ <= needed) return false;

  // With a margin, so that it seldom has to be done again.
  const int count = wholeBlocks(static_cast<int>(2 * kReach / (0.9 * needed)) + 1);
  spacing_ = 2 * kReach / count;
  nodes_.resize(count);
  logPrior_.resize(count);
  weights_.resize(count);
  for (int q = 0; q < count; ++q) {
    nodes_[q] = (q + 0.5) * spacing_ - kReach;
    logPrior_[q] = std::log(spacing_) + normalLogDensity(nodes_[q], 0, 1);
  }
  const double ratio =
      static_cast<double>(count) / std::max<int>(static_cast<int>(logs_.size()) / problem_.responses().cells(), 1);
  for (Window& window : windows_) {
    const int width = std::min(wholeBlocks(static_cast<int>((window.end - window.begin) * ratio)), count);
    window.begin = std::min(static_cast<int>(window.begin * ratio), count - width);
    window.end = window.begin + width;
  }
  logs_.resize(problem_.responses().cells() * nodes_.size());
  probabilities_.resize(logs_.size());
  if (windows_.empty()) forgetWindows();
  return true;
}

void Expectation::forgetWindows() {
  windows_.assign(problem_.responses().people(), {0, static_cast<int>(nodes_.size())});
}

void Expectation::tabulate(const Vector& x) {
  const Responses& responses = problem_.responses();
  const int count = static_cast<int>(nodes_.size());
  for (int index = 0; index < problem_.items(); ++index) {
    const Item item = problem_.item(index).item(spanOf(x));
    const int first = responses.firstCell(index);
    for (int q = 0; q < count; ++q) {
      const double theta = x[kMean] + x[kSd] * nodes_[q];
      double* p = &probabilities_[q * responses.cells() + first];
      item.probabilities(theta, p);
      for (int k = 0; k < item.categories(); ++k) logs_[(first + k) * count + q] = item.logOf(p[k], theta, k);
    }
  }
}

double Expectation::cover(std::span<const int> cells, Window& window) {
  const int count = static_cast<int>(nodes_.size());
  double peak = -kInfinity;
  const auto fill = [&](int begin) {
    sumRows(&weights_[begin], &logPrior_[begin], &logs_[begin], count, cells);
    peak = std::max(peak, *std::max_element(&weights_[begin], &weights_[begin] + kHalfBlock));
  };
  for (int begin = window.begin; begin < window.end; begin += kHalfBlock) fill(begin);
  while (window.begin > 0 && weights_[window.begin] > peak - kDepth)
    fill(window.begin = std::max(window.begin - kHalfBlock, 0));
  while (window.end < count && weights_[window.end - 1] > peak - kDepth) {
    window.end = std::min(window.end + kHalfBlock, count);
    fill(window.end - kHalfBlock);
  }
  return peak;
}

PersonPosterior Expectation::weigh(int person) {
  const int count = static_cast<int>(nodes_.size());
  Window& window = windows_[person];
  const double peak = cover(problem_.responses().of(person), window);
  int first = window.begin;
  int last = window.end - 1;
  while (first < last && weights_[first] < peak - kDepth) ++first;
  while (last > first && weights_[last] < peak - kDepth) --last;
  WeightedSums sums;
  for (int q = first; q <= last; ++q) sums.add(nodes_[q], weights_[q] = std::exp(weights_[q] - peak));

  // Whole half blocks, centred on the mass, with a negligible node at each end.
  const int width = std::min((last - first + 2 + kHalfBlock) / kHalfBlock * kHalfBlock, count);
  window.begin = std::clamp((first + last + 1 - width) / 2, 0, count - width);
  window.end = window.begin + width;
  const double scale = 1 / sums.mass;
  for (int q = window.begin; q < window.end; ++q) weights_[q] = q >= first && q <= last ? weights_[q] * scale : 0;
  logLikelihood_ += peak + std::log(sums.mass);
  return {person, window.begin, std::span(weights_).subspan(window.begin, width), sums.mean(), sums.variance()};
}

void Expectation::run(const Vector& x, const std::function<void(const PersonPosterior&)>& visit) {
  const int count = static_cast<int>(nodes_.size());
  tabulate(x);
  counts_.assign(logs_.size(), 0);
  logLikelihood_ = meanSum_ = squareSum_ = varianceSum_ = 0;
  for (int person = 0; person < problem_.responses().people(); ++person) {
    const PersonPosterior posterior = weigh(person);
    for (int offset = 0; offset < std::ssize(posterior.weights); offset += kHalfBlock) {
      addToRows(&counts_[posterior.begin + offset], count, problem_.responses().of(person), &posterior.weights[offset]);
    }
    meanSum_ += posterior.mean;
    squareSum_ += posterior.mean * posterior.mean;
    varianceSum_ += posterior.variance;
    if (visit) visit(posterior);
  }
}

}  // namespace ogive::calibration
