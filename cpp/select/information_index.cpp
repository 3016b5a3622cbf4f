#include "select/information_index.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <limits>

namespace ogive {

InformationIndex::InformationIndex(const Bank& bank, std::vector<int> items) : bank_(bank), items_(std::move(items)) {
  double sum = 0;
  for (const int item : items_) sum += bank_[item].shape().informationRate;
  // Powers of two, so that every cell's ends are exact.
  if (sum > 0) rootWidth_ = std::ldexp(1.0, std::ilogb(1.4 * static_cast<double>(items_.size()) / sum));
}

void InformationIndex::release() {
  roots_ = std::vector<std::unique_ptr<Cell>>();
  depth_ = kFirstDepth;
}

void InformationIndex::deepen() {
  const int depth = 4 * depth_;
  empty();
  depth_ = depth;
}

InformationIndex::Cell& InformationIndex::cellAt(double theta) {
  const int depth = depth_;
  makeRoom();
  depth_ = depth;
  if (roots_.empty()) {
    roots_.resize(kRoots);
    charge(kRoots * sizeof(void*));
  }
  const double position = std::floor(theta / rootWidth_);
  auto& root = roots_[static_cast<std::uint64_t>(static_cast<std::int64_t>(position)) % kRoots];
  if (!root || root->start != position * rootWidth_) root = build(position * rootWidth_, rootWidth_, nullptr);
  Cell* cell = root.get();
  while (cell->patience < 0) {
    const double width = cell->width / kChildren;
    const int index = std::min(static_cast<int>((theta - cell->start) / width), kChildren - 1);
    auto& child = cell->children[index];
    if (!child) child = build(cell->start + index * width, width, cell);
    cell = child.get();
  }
  return *cell;
}

std::unique_ptr<InformationIndex::Cell> InformationIndex::build(double start, double width, const Cell* parent) {
  const std::size_t count = parent != nullptr ? parent->entries.size() : items_.size();
  std::vector<Entry> entries(count);
  std::vector<double> lowerBounds(count);
  for (std::size_t i = 0; i < count; ++i) {
    const int index = parent != nullptr ? parent->entries[i].item : items_[i];
    const Item& item = bank_[index];
    const double rate = item.shape().informationRate;
    const double atStart = item.information(start);
    const double atEnd = item.information(start + width);
    const double bend = rate * rate * width * width / 8;
    // max I ≤ max(ends) + bend·max I. The last terms cover rounding and underflow.
    const double ceiling = bend < 0.9 ? std::max(atStart, atEnd) / (1 - bend) : rate * rate / 4;
    const double slack = (std::min(bend, 1.0) + 1e-9) * ceiling + 1e-290;
    const double upper = (std::max(atStart, atEnd) + slack) * (1 + 1e-6) + std::numeric_limits<float>::min();
    entries[i] = {index, static_cast<float>(upper), atStart, (atEnd - atStart) / width, slack};
    lowerBounds[i] = std::min(atStart, atEnd) - slack;
  }

  auto cell = std::make_unique<Cell>();
  if (parent != nullptr) cell->omitted = parent->omitted;
  double threshold = 0;
  if (static_cast<std::size_t>(depth_) < count) {
    std::ranges::nth_element(lowerBounds, lowerBounds.end() - depth_);
    threshold = *(lowerBounds.end() - depth_);
  }
  std::erase_if(entries, [&](const Entry& entry) {
    if (entry.upper < threshold) cell->omitted = std::max<double>(cell->omitted, entry.upper);
    return entry.upper < threshold;
  });
  const auto isLower = [](const Entry& a, const Entry& b) { return a.upper > b.upper; };
  std::ranges::make_heap(entries, isLower);  // heap sort: far less code than std::sort, and lists are short
  std::ranges::sort_heap(entries, isLower);
  cell->entries.assign(entries.begin(), entries.end());
  cell->start = start;
  cell->width = width;
  cell->patience = width * 512 > rootWidth_ ? 16 * static_cast<int>(entries.size()) + 256 : INT_MAX;
  charge(sizeof(Cell) + entries.size() * sizeof(Entry));
  return cell;
}

Pick InformationIndex::pick(double theta, int rank, const Eligibility& eligible) {
  while (true) {
    Cell& cell = cellAt(theta);
    const double floor = gather(cell, theta, rank, eligible);
    if (floor > cell.omitted || cell.omitted < 0) return settle(cell, theta, rank, floor);
    deepen();
  }
}

/// Collects the contenders, by descending lower bound, and returns the lower bound at `rank`.
double InformationIndex::gather(const Cell& cell, double theta, int rank, Eligibility eligible) {
  const double offset = theta - cell.start;
  double floor = -1;
  contenders_.clear();
  examined_ = 0;
  for (const Entry& entry : cell.entries) {
    if (entry.upper < floor) break;
    if (!eligible(entry.item)) continue;
    ++examined_;
    const double chord = entry.atStart + entry.gradient * offset;
    if (chord + entry.slack >= floor) {
      floor = admit({entry.item, std::max(chord - entry.slack, 0.0), chord + entry.slack}, rank);
    }
  }
  return floor;
}

/// Keeps the first `rank` + 1 contenders in order; the rest need none.
double InformationIndex::admit(const Contender& contender, int rank) {
  contenders_.push_back(contender);
  const int last = static_cast<int>(contenders_.size()) - 1;
  int at = std::min(last, rank);
  if (last > rank && contender.lower > contenders_[rank].lower) std::swap(contenders_[last], contenders_[rank]);
  for (; at > 0 && contenders_[at].lower > contenders_[at - 1].lower; --at) {
    std::swap(contenders_[at], contenders_[at - 1]);
  }
  return last >= rank ? contenders_[rank].lower : -1;
}

Pick InformationIndex::settle(Cell& cell, double theta, int rank, double floor) {
  const int found = static_cast<int>(contenders_.size());
  if (found <= rank) return {0, found};
  const Contender& target = contenders_[rank];
  bool certain = rank == 0 || contenders_[rank - 1].lower > target.upper;
  for (int i = rank + 1; i < found; ++i) certain = certain && contenders_[i].upper < floor;

  int item = target.item;
  exact_.clear();
  if (!certain) {
    for (const Contender& contender : contenders_) {
      if (contender.upper >= floor) exact_.push_back({contender.item, bank_[contender.item].information(theta)});
    }
    item = bestAt(exact_, rank);
  }
  const int waste = examined_ - rank - 4 + 8 * static_cast<int>(exact_.size());
  if (waste > 0 && cell.patience != INT_MAX) cell.patience -= waste;
  return {item, found};
}

}  // namespace ogive
