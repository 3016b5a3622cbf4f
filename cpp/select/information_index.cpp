#include "select/information_index.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "support/cold.hpp"
#include "support/sorting.hpp"

namespace ogive {
namespace {

float roundedUp(double value) { return static_cast<float>(value * (1 + 1e-6) + std::numeric_limits<float>::min()); }

}  // namespace

OGIVE_COLD InformationIndex::InformationIndex(const Bank& bank, std::vector<int> items)
    : bank_(bank), items_(std::move(items)) {
  double sum = 0;
  for (const int item : items_) sum += bank_[item].shape().informationRate;
  // Powers of two, so that every cell's ends are exact.
  if (sum > 0)
    cellsPerUnit_ = std::ldexp(1.0, kFinestBits - std::ilogb(1.4 * static_cast<double>(items_.size()) / sum));
}

OGIVE_COLD void InformationIndex::release() {
  roots_ = std::vector<std::unique_ptr<Cell>>();
  depth_ = kFirstDepth;
}

OGIVE_COLD void InformationIndex::deepen() {
  const int depth = 4 * depth_;
  empty();
  depth_ = depth;
}

// The position counts cells of the finest width. Its high bits name a root, and each three below them a child.
InformationIndex::Cell& InformationIndex::cellAt(double theta) {
  const auto position = static_cast<std::int64_t>(std::floor(theta * cellsPerUnit_));
  Cell* cell = roots_.empty() ? nullptr : roots_[(position >> kFinestBits) & (kRoots - 1)].get();
  if (cell == nullptr || cell->position != position >> kFinestBits << kFinestBits) return grow(position, nullptr);
  while (cell->patience < 0) {
    Cell* child = cell->children[(position >> (cell->bits - kChildBits)) & (kChildren - 1)].get();
    if (child == nullptr) return grow(position, cell);
    cell = child;
  }
  return *cell;
}

OGIVE_COLD InformationIndex::Cell& InformationIndex::grow(std::int64_t position, Cell* parent) {
  const int depth = depth_;
  makeRoom();
  if (roots_.empty()) {
    depth_ = depth;
    parent = nullptr;
    roots_.resize(kRoots);
    charge(kRoots * sizeof(void*));
  }
  const int bits = parent != nullptr ? parent->bits - kChildBits : kFinestBits;
  const std::int64_t index = position >> bits;
  auto& cell = parent != nullptr ? parent->children[index & (kChildren - 1)] : roots_[index & (kRoots - 1)];
  cell = build(index << bits, bits, parent);
  return *cell;
}

std::unique_ptr<InformationIndex::Cell> InformationIndex::build(std::int64_t position, int bits, const Cell* parent) {
  const double start = static_cast<double>(position) / cellsPerUnit_;
  const double width = (1 << bits) / cellsPerUnit_;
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
    // max I ≤ max(ends) + bend·max I. The small term covers rounding.
    const double ceiling = bend < 0.9 ? std::max(atStart, atEnd) / (1 - bend) : rate * rate / 4;
    const double slack = (std::min(bend, 1.0) + 1e-9) * ceiling;
    entries[i] = {
        index, roundedUp(std::max(atStart, atEnd) + slack), atStart, (atEnd - atStart) / width, roundedUp(slack), 0};
    lowerBounds[i] = std::min(atStart, atEnd) - slack;
  }

  auto cell = std::make_unique<Cell>();
  if (parent != nullptr) cell->omitted = parent->omitted;
  double threshold = 0;
  if (std::cmp_less(depth_, count)) {
    std::ranges::nth_element(lowerBounds, lowerBounds.end() - depth_);
    threshold = *(lowerBounds.end() - depth_);
  }
  std::erase_if(entries, [&](const Entry& entry) {
    if (entry.upper < threshold) cell->omitted = std::max<double>(cell->omitted, entry.upper);
    return entry.upper < threshold;
  });
  sortCompactly(entries,
                [](const Entry& a, const Entry& b) { return Ranked{a.item, a.upper} < Ranked{b.item, b.upper}; });
  for (int i = static_cast<int>(entries.size()) - 2; i >= 0; --i) {
    if (bank_[entries[i].item] == bank_[entries[i + 1].item]) entries[i].twins = entries[i + 1].twins + 1;
  }
  cell->entries.assign(entries.begin(), entries.end());
  cell->start = start;
  cell->position = position;
  cell->bits = bits;
  cell->patience = fullPatience(*cell);
  charge(sizeof(Cell) + entries.size() * sizeof(Entry));
  return cell;
}

Pick InformationIndex::pick(double theta, int rank, const Eligibility& eligible) {
  theta = std::clamp(theta, -0x1p52 / cellsPerUnit_, 0x1p52 / cellsPerUnit_);  // no item has information further out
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
  const Entry* runEnd = nullptr;
  int copies = 0;
  for (const Entry *next = cell.entries.data(), *end = next + cell.entries.size(); next != end;) {
    const Entry& entry = *next++;
    if (entry.upper < floor) break;
    if (!eligible(entry.item)) continue;
    // Copies of an item rank by index, so of a run of them only the first `rank` + 1 that are eligible can matter.
    if (entry.twins > 0) {
      copies = std::exchange(runEnd, next + entry.twins) == next + entry.twins ? copies + 1 : 1;
      if (copies > rank) next = runEnd;
    }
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
  // Finer cells shorten a search but crowd the processor's cache, so a little waste is no reason to cut.
  const int waste = examined_ - rank - 12 + 8 * static_cast<int>(exact_.size());
  if (cell.bits > 0) cell.patience = std::min(cell.patience - waste, fullPatience(cell));
  return {item, found};
}

}  // namespace ogive
