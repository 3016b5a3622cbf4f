#include "calibrate/expectation.hpp"

#include <algorithm>
#include <cmath>

#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

/// In SDs of each group: how far new nodes reach, and how far old ones must.
constexpr double kReach = 8;
constexpr double kLeastReach = 6.5;
/// A node this far below the peak of a log posterior is negligible.
constexpr double kDepth = 17;
constexpr double kMostTableEntries = 12e6;

}  // namespace

bool Expectation::refineFor(const Vector& x) {
  double reach = 0;
  double leastReach = 0;
  double narrowest = 1;
  for (const Population& population : problem_.populations()) {
    reach = std::max(reach, std::abs(population.mean(x)) + kReach * population.sd(x));
    leastReach = std::max(leastReach, std::abs(population.mean(x)) + kLeastReach * population.sd(x));
    narrowest = std::min(narrowest, population.sd(x));
  }
  const double sd = problem_.metric().sd(spanOf(x));
  constexpr int kProbes = 13;
  std::array<double, kProbes> totals{};
  double peak = 0;
  double steepness = 0;
  for (int index = 0; index < problem_.items(); ++index) {
    const Item item = problem_.item(index).item(spanOf(x));
    steepness = std::max(steepness, item.shape().steepness * sd);
    for (int i = 0; i < kProbes; ++i) {
      const double z = (i / 2.0 - 3) * reach / kReach;
      const double information = item.information(problem_.metric().theta(spanOf(x), z)) * sd * sd;
      totals[i] += information;
      peak = std::max(peak, information);
    }
  }
  const double information = std::min(std::ranges::max(totals), peak * problem_.responses().longest());
  const double finest = 2 * reach / std::min(kMostTableEntries / problem_.responses().cells(), 4096.0);
  const double precision = 1 / (narrowest * narrowest) + information;
  const double needed = std::max(std::min({1.15 / std::sqrt(precision), 1.3 / steepness, 0.4}), finest);
  if (spacing_ <= needed && reach_ >= leastReach) return false;
  if (reach != reach_) windows_.clear();
  reach_ = reach;

  // With a margin, so that it seldom has to be done again.
  const int count = wholeBlocks(static_cast<int>(2 * reach / (0.9 * needed)) + 1);
  spacing_ = 2 * reach / count;
  nodes_.resize(count);
  logPrior_.resize(problem_.populations().size() * count);
  weights_.resize(count);
  for (int q = 0; q < count; ++q) nodes_[q] = (q + 0.5) * spacing_ - reach;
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
  windows_.assign(problem_.responses().rows(), {0, static_cast<int>(nodes_.size())});
}

void Expectation::tabulate(const Vector& x) {
  const Responses& responses = problem_.responses();
  const int count = static_cast<int>(nodes_.size());
  auto logPrior = logPrior_.begin();
  for (const Population& population : problem_.populations()) {
    for (const double z : nodes_)
      *logPrior++ = std::log(spacing_) + normalLogDensity(z, population.mean(x), population.sd(x));
  }
  for (int index = 0; index < problem_.items(); ++index) {
    const Item item = problem_.item(index).item(spanOf(x));
    const int first = responses.firstCell(index);
    for (int q = 0; q < count; ++q) {
      const double theta = problem_.metric().theta(spanOf(x), nodes_[q]);
      double* p = &probabilities_[q * responses.cells() + first];
      item.probabilities(theta, p);
      for (int k = 0; k < item.categories(); ++k) logs_[(first + k) * count + q] = item.logOf(p[k], theta, k);
    }
  }
  patterns_.gather(logs_, patternLogs_, count);
}

double Expectation::cover(int person, Window& window) {
  const int count = static_cast<int>(nodes_.size());
  const std::span<const int> tableRows = tableRowsOf(person);
  const std::vector<double>& logs = patterns_.empty() ? logs_ : patternLogs_;
  const double* logPrior = &logPrior_[problem_.responses().group(person) * nodes_.size()];
  double peak = -kInfinity;
  const auto fill = [&](int begin) {
    sumRows(&weights_[begin], logPrior + begin, &logs[begin], count, tableRows);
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
  const double peak = cover(person, window);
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
  logLikelihood_ += problem_.responses().weight(person) * (peak + std::log(sums.mass));
  return {person, window.begin, std::span(weights_).subspan(window.begin, width), sums.mean(), sums.variance()};
}

void Expectation::run(const Vector& x, const std::function<void(const PersonPosterior&)>& visit, Rows rows) {
  const Responses& responses = problem_.responses();
  const int count = static_cast<int>(nodes_.size());
  tabulate(x);
  counts_.assign(logs_.size(), 0);
  patternCounts_.assign(patternLogs_.size(), 0);
  std::vector<double>& counts = patterns_.empty() ? counts_ : patternCounts_;
  moments_.assign(responses.groups(), {});
  means_ = {};
  logLikelihood_ = varianceSum_ = 0;
  const int end = rows == Rows::All ? responses.rows() : responses.realRows();
  for (int person = 0; person < end; ++person) {
    const PersonPosterior posterior = weigh(person);
    if (visit) visit(posterior);
    const double weight = responses.weight(person);
    const std::span<double> people = std::span(weights_).subspan(posterior.begin, posterior.weights.size());
    if (weight != 1) {
      for (double& share : people) share *= weight;
    }
    for (int offset = 0; offset < std::ssize(people); offset += kHalfBlock)
      addToRows(&counts[posterior.begin + offset], count, tableRowsOf(person), &people[offset]);
    WeightedSums& moments = moments_[responses.group(person)];
    moments.add(posterior.mean, weight);
    moments.second += weight * posterior.variance;
    means_.add(posterior.mean, weight);
    varianceSum_ += weight * posterior.variance;
  }
  patterns_.scatter(patternCounts_, counts_, count);
}

void Expectation::revisit(const std::function<void(const PersonPosterior&)>& visit) {
  logLikelihood_ = 0;
  for (int person = 0; person < problem_.responses().rows(); ++person) visit(weigh(person));
}

}  // namespace ogive::calibration
