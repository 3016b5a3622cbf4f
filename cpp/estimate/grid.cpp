#include "estimate/grid.hpp"

#include <algorithm>
#include <cmath>

#include "support/vectors.hpp"

namespace ogive {

std::vector<RuleNode> Quadrature::rule() const {
  const double spacing = (upper - lower) / (points - 1);
  std::vector<RuleNode> nodes(points);
  for (int q = 0; q < points; ++q) nodes[q] = {lower + q * spacing, spacing};
  nodes.front() = {lower, fullEnds ? spacing : spacing / 2};
  nodes.back() = {upper, nodes.front().weight};
  return nodes;
}

Grid::Grid(const Bank& bank, std::span<const RuleNode> rule, const Prior& prior, double centre, double tailWeight,
           bool cached)
    : bank_(bank),
      size_(wholeBlocks(static_cast<int>(rule.size()))),
      centre_(centre),
      cached_(cached),
      nodes_(stride(), rule.back().x),
      offsets_(stride()),
      weights_(stride()),
      logWeights_(stride(), -kInfinity),
      caches_{ItemCache(itemCount(bank)), ItemCache(itemCount(bank)), ItemCache(itemCount(bank))} {
  for (std::size_t q = 0; q < rule.size(); ++q) {
    nodes_[q] = rule[q].x;
    logWeights_[q] = std::log(rule[q].weight) + prior.logDensity(rule[q].x);
  }
  nodes_[size_] = rule.front().x;
  logWeights_[size_] = logWeights_[size_ + 1] = std::log(tailWeight);
  for (int q = 0; q < stride(); ++q) {
    offsets_[q] = nodes_[q] - centre;
    weights_[q] = std::exp(logWeights_[q]);
  }
}

const double* Grid::tabulate(Table kind, int index) {
  const Item& item = bank_[index];
  const int length = stride() * (kind == Table::Information ? 1 : item.categories());
  if (!cached_) scratch_.resize(length);
  double* table = cached_ ? caches_[static_cast<int>(kind)].allocate(index, length) : scratch_.data();
  if (kind == Table::Information) {
    for (int q = 0; q < stride(); ++q) table[q] = item.information(nodes_[q]);
    return table;
  }
  fillProbabilities(item, table);
  if (kind == Table::LogProbability) {
    for (int q = 0; q < stride(); ++q) item.takeLogs(nodes_[q], table + q, stride());
  }
  return table;
}

void Grid::fillProbabilities(const Item& item, double* table) const {
  PerCategory<double> p;
  for (int q = 0; q < size_; ++q) {
    item.probabilities(nodes_[q], p.data());
    for (int k = 0; k < item.categories(); ++k) table[k * stride() + q] = p[k];
  }
  // A curve that falls away from the grid goes on falling. One that does not is at most 1.
  PerCategory<CategoryTerms> terms;
  for (const int side : {0, 1}) {
    item.terms(nodes_[size_ + side], terms.data());
    for (int k = 0; k < item.categories(); ++k) {
      const bool falls = side == 0 ? terms[k].d1 > 0 : terms[k].d1 < 0;
      table[k * stride() + size_ + side] = falls ? terms[k].p : 1;
    }
  }
}

}  // namespace ogive
