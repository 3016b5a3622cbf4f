#include "estimate/panels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "estimate/maxima.hpp"
#include "estimate/mesh_sums.hpp"
#include "support/cold.hpp"

namespace ogive {
namespace {

constexpr int kNodes = 17;
constexpr std::size_t kMaxPanels = 256;

// The first half of the symmetric rules on [-1, 1]: nodes -cos(jπ/16), and the weights of 17 and of 9 points.
constexpr std::array kAbscissae{-1.0,
                                -0.9807852804032304,
                                -0.9238795325112867,
                                -0.8314696123025452,
                                -0.7071067811865476,
                                -0.5555702330196023,
                                -0.38268343236508984,
                                -0.19509032201612833,
                                0.0};
constexpr std::array kFineWeights{0.003921568627450987, 0.037368702837205614, 0.07548233154315184,
                                  0.10890555258189093,  0.13895646836823308,  0.1631726642817033,
                                  0.18147378423649335,  0.19251386461292563,  0.19641012582189055};
constexpr std::array kCoarseWeights{0.015873015873015872, 0.0, 0.14621864921601815, 0.0, 0.27936507936507937, 0.0,
                                    0.3617178587204898,   0.0, 0.39365079365079364};

int folded(int j) { return std::min(j, kNodes - 1 - j); }

RuleNode nodeOf(Range panel, int j) {
  const double radius = (panel.upper - panel.lower) / 2;
  const double inset = radius * (1 + kAbscissae[folded(j)]);
  return {j == folded(j) ? panel.lower + inset : panel.upper - inset, radius * kFineWeights[folded(j)]};
}

/// A bound on the panel's share of the error in mass, mean and variance, in units of mass and SD.
double panelError(const double* nodes, const double* weights, double mean, double sd) {
  std::array<double, 3> gaps{};
  for (int j = 0; j < kNodes; ++j) {
    const double gap = weights[j] * (1 - kCoarseWeights[folded(j)] / kFineWeights[folded(j)]);
    const double z = (nodes[j] - mean) / sd;
    gaps = {gaps[0] + gap, gaps[1] + gap * z, gaps[2] + gap * z * z};
  }
  return std::abs(gaps[0]) + std::abs(gaps[1]) + std::abs(gaps[2]);
}

/// The error allowed in the 9-point rule, relative to the SD. That of the 17-point rule is far smaller.
/// No halving gets below the rounding of the nodes themselves, or of a log posterior as large as `logPeak`.
double tolerance(double mean, double sd, double logPeak) {
  const double rounding = 1e-14 * (std::abs(mean) / sd + std::abs(logPeak));
  return std::fmax(1e-6 / std::max(sd, 1.0), 1e-11 + rounding);
}

class PanelFit {
 public:
  PanelFit(Tables& tables, Answers answers, const Prior& prior)
      : tables_(tables), bank_(tables.bank()), answers_(answers), prior_(prior) {}

  Panels fit() {
    const std::vector<double> ends = breakpoints();
    for (std::size_t i = 1; i < ends.size(); ++i) panels_.push_back(evaluate({ends[i - 1], ends[i]}));
    while (panels_.size() < kMaxPanels && halveWorst()) {
    }
    std::vector<RuleNode> rule;
    std::vector<double> logLikelihoods;
    for (const Panel& panel : panels_) {
      for (int j = 0; j < kNodes; ++j) rule.push_back(nodeOf(panel.range, j));
      logLikelihoods.insert(logLikelihoods.end(), panel.logLikelihood.begin(), panel.logLikelihood.end());
    }
    auto grid = std::make_shared<Grid>(bank_, rule, prior_, centre_, 0.0, false);
    logLikelihoods.resize(grid->stride());
    return {grid, logLikelihoods};
  }

 private:
  struct Panel {
    Range range;
    std::array<double, kNodes> nodes;
    std::array<double, kNodes> weights;
    std::array<double, kNodes> logLikelihood;
  };

  double logPrior(double theta) const {
    return prior_.logDensity(theta, [&] { return testInformation(bank_, answers_, theta); });
  }
  double logPosterior(double theta) const { return logPrior(theta) + logLikelihood(bank_, answers_, theta); }

  /// Sets the centre and the peak, and returns the modes that could matter.
  std::vector<double> findModes(Equation auto equation, const Curve& psi) {
    MeshSums sums;
    sums.follow(tables_, answers_);
    std::vector<double> modes = Maxima(psi, sums.sample(tables_, equation), prior_.support).all();
    std::erase_if(modes, [](double mode) { return !std::isfinite(mode); });
    if (modes.empty()) modes.push_back(prior_.mean);
    for (const double mode : modes) {
      const double height = logPosterior(mode);
      if (height > peak_) std::tie(peak_, centre_) = std::pair(height, mode);
    }
    std::erase_if(modes, [&](double mode) { return isNegligible(mode); });
    return modes;
  }

  /// Low enough that even a plateau as wide as the widest prior adds nothing to the variance.
  bool isNegligible(double theta) const { return logPosterior(theta) < peak_ - 120; }

  /// Steps away from each mode in growing strides, the first no longer than the posterior can be narrow.
  std::vector<double> breakpoints() {
    const auto equation = [&](double theta, const ScoreTerms& terms) {
      return terms.score + prior_.slope(theta, terms.information);
    };
    const auto psi = [&](double theta) { return equation(theta, scoreTerms(bank_, answers_, theta)); };
    const std::vector<double> modes = findModes(equation, psi);
    double curvature = 1 / (prior_.sd * prior_.sd);
    for (const Answer& answer : answers_) curvature += bank_[answer.item].shape().curvature;

    std::vector<double> ends;
    for (std::size_t i = 0; i < modes.size(); ++i) {
      const double stride = 4 / std::fmax(std::sqrt(curvature), std::abs(psi(modes[i])));
      const std::size_t start = ends.size();
      const bool isFirst = i == 0;
      const bool isLast = i + 1 == modes.size();
      march(modes[i], -stride, isFirst ? prior_.support.lower : std::midpoint(modes[i - 1], modes[i]), isFirst, ends);
      std::reverse(ends.begin() + static_cast<int>(start), ends.end());
      ends.push_back(modes[i]);
      march(modes[i], stride, isLast ? prior_.support.upper : std::midpoint(modes[i], modes[i + 1]), isLast, ends);
    }
    ends.erase(std::ranges::unique(ends).begin(), ends.end());
    return ends;
  }

  void march(double mode, double stride, double limit, bool outermost, std::vector<double>& ends) const {
    for (; std::abs(stride) < std::min(std::abs(limit - mode), kFarAbility); stride *= 3) {
      ends.push_back(mode + stride);
      if (outermost && isNegligible(ends.back())) return;
    }
    if (std::isfinite(limit)) ends.push_back(limit);
  }

  Panel evaluate(Range range) const {
    Panel panel{range, {}, {}, {}};
    for (int j = 0; j < kNodes; ++j) {
      const auto [theta, weight] = nodeOf(range, j);
      panel.nodes[j] = theta;
      panel.logLikelihood[j] = logLikelihood(bank_, answers_, theta);
      panel.weights[j] = weight * std::exp(std::min(panel.logLikelihood[j] + logPrior(theta) - peak_, 300.0));
    }
    return panel;
  }

  /// False once the panels are well within tolerance, which leaves room for later answers.
  bool halveWorst() {
    WeightedSums sums;
    for (const Panel& panel : panels_) {
      for (int j = 0; j < kNodes; ++j) sums.add(panel.nodes[j] - centre_, panel.weights[j]);
    }
    const double sd = std::sqrt(sums.variance());
    double total = 0;
    double largest = 0;
    auto worst = panels_.end();
    for (auto panel = panels_.begin(); panel != panels_.end(); ++panel) {
      const double error = panelError(panel->nodes.data(), panel->weights.data(), centre_ + sums.mean(), sd);
      total += error;
      if (error > largest) std::tie(largest, worst) = std::pair(error, panel);
    }
    if (worst == panels_.end() || total <= 0.1 * tolerance(centre_, sd, peak_) * sums.mass) return false;
    const Range range = worst->range;
    const double middle = std::midpoint(range.lower, range.upper);
    *worst = evaluate({middle, range.upper});
    panels_.insert(worst, evaluate({range.lower, middle}));
    return true;
  }

  Tables& tables_;
  const Bank& bank_;
  Answers answers_;
  const Prior& prior_;
  double peak_ = -kInfinity;
  double centre_ = 0;
  std::vector<Panel> panels_;
};

}  // namespace

OGIVE_COLD Panels fitPanels(Tables& tables, Answers answers, const Prior& prior) {
  return PanelFit(tables, answers, prior).fit();
}

OGIVE_COLD bool panelsHold(const Grid& grid, std::span<const double> weights, const Prior& prior, double mean,
                           double sd, double logPeak) {
  const int count = grid.size() / kNodes * kNodes;
  const double mass = std::accumulate(weights.begin(), weights.begin() + count, 0.0);
  double error = 0;
  for (int start = 0; start < count; start += kNodes) {
    error += panelError(&grid.nodes()[start], &weights[start], mean, sd);
  }
  const auto isClosed = [&](int q, double limit) { return grid.nodes()[q] == limit || weights[q] <= 1e-35 * mass; };
  return error <= tolerance(mean, sd, logPeak) * mass && isClosed(0, prior.support.lower) &&
         isClosed(count - 1, prior.support.upper);
}

}  // namespace ogive
