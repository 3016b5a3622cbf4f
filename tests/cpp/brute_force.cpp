#include "brute_force.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace ogive {
namespace {

void addBoole(Range piece, int intervals, std::vector<RuleNode>& rule) {
  constexpr std::array kWeights{14, 32, 12, 32};
  const double h = (piece.upper - piece.lower) / intervals;
  for (int i = 0; i <= intervals; ++i) {
    rule.push_back({piece.lower + i * h, (i % intervals == 0 ? 7 : kWeights[i % 4]) * 2 * h / 45});
  }
}

std::vector<RuleNode> ruleFor(const Prior& prior, Range core) {
  std::vector<RuleNode> rule;
  addBoole(prior.isUniform() ? prior.support : core, 8192, rule);
  if (prior.isUniform()) return rule;
  const double width = core.upper - core.lower;
  const double reach = prior.isJeffreys() ? 300 : 50 * prior.sd;
  for (int doubling = -3; std::ldexp(width, doubling) < reach; ++doubling) {
    const double far = std::ldexp(width, doubling + 1);
    const double near = doubling == -3 ? 0 : far / 2;
    addBoole({core.upper + near, core.upper + far}, 512, rule);
    addBoole({core.lower - far, core.lower - near}, 512, rule);
  }
  return rule;
}

double logPrior(const Prior& prior, double theta, const Curve& information) {
  if (prior.isJeffreys()) return std::log(information(theta)) / 2;
  if (prior.isUniform()) return -std::log(prior.support.upper - prior.support.lower);
  const double z = (theta - prior.mean) / prior.sd;
  return -(z * z + std::log(2 * std::numbers::pi)) / 2 - std::log(prior.sd);
}

}  // namespace

TrueMoments bruteForce(const Prior& prior, const Curve& logLikelihood, const Curve& information, Range core) {
  const std::vector<RuleNode> rule = ruleFor(prior, core);
  std::vector<long double> weights(rule.size());
  std::ranges::transform(rule, weights.begin(), [&](const RuleNode& node) {
    return logLikelihood(node.x) + logPrior(prior, node.x, information);
  });
  const long double peak = std::ranges::max(weights);
  long double mass = 0;
  long double first = 0;
  for (std::size_t q = 0; q < rule.size(); ++q) {
    weights[q] = rule[q].weight * std::exp(weights[q] - peak);
    mass += weights[q];
    first += weights[q] * rule[q].x;
  }
  const long double mean = first / mass;
  long double second = 0;
  for (std::size_t q = 0; q < rule.size(); ++q) second += weights[q] * (rule[q].x - mean) * (rule[q].x - mean);
  return {static_cast<double>(mean), static_cast<double>(std::sqrt(second / mass)),
          static_cast<double>(peak + std::log(mass))};
}

}  // namespace ogive
