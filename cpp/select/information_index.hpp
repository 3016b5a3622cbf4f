#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/bank.hpp"
#include "select/eligibility.hpp"
#include "select/ranking.hpp"
#include "support/cache.hpp"

namespace ogive {

/// Ranks a pool of items by information, exactly as a full scan would, in time nearly independent of its size.
///
/// The ability scale is cut into cells, built on first use. Within a cell of width w, an item's information is within
/// r²w²/8·max I of the chord between its values at the ends, since |I″| ≤ r²·I (see Shape). A cell lists the items
/// that could be among the best anywhere in it, by upper bound. A search walks the list until that bound falls below
/// the best lower bound, and computes information only where the chords cannot tell. A cell in which searches run
/// long is cut finer, from its own list.
class InformationIndex final : public Cache {
 public:
  InformationIndex(const Bank& bank, std::vector<int> items);

  std::span<const int> items() const { return items_; }

  /// The item at `rank`, from 0, among those that are `eligible`.
  Pick pick(double theta, int rank, const Eligibility& eligible);

 private:
  static constexpr int kRoots = 256;
  static constexpr int kChildBits = 3;
  static constexpr int kChildren = 1 << kChildBits;
  /// A root spans 2⁹ of the finest cells.
  static constexpr int kFinestBits = 3 * kChildBits;
  static constexpr int kFirstDepth = 32;

  struct Entry {
    int item;
    /// The bound over the whole cell, rounded up.
    float upper;
    double atStart;
    double gradient;
    /// Rounded up.
    float slack;
    /// How many of the entries that follow are copies of this item.
    int twins;
  };

  struct Cell {
    double start = 0;
    /// The start and the base-2 log of the width, in finest cells.
    std::int64_t position = 0;
    int bits = 0;
    std::vector<Entry> entries;
    /// A bound on every item that is not listed; negative if all are.
    double omitted = -1;
    /// Wasted work that searches may still do here before it pays to cut the cell.
    int patience = 0;
    std::array<std::unique_ptr<Cell>, kChildren> children;
  };

  struct Contender {
    int item;
    double lower;
    double upper;
  };

  double gather(const Cell& cell, double theta, int rank, Eligibility eligible);
  double admit(const Contender& contender, int rank);
  Pick settle(Cell& cell, double theta, int rank, double floor);
  Cell& cellAt(double theta);
  Cell& grow(std::int64_t position, Cell* parent);
  std::unique_ptr<Cell> build(std::int64_t position, int bits, const Cell* parent);
  static int fullPatience(const Cell& cell) { return 16 * static_cast<int>(cell.entries.size()) + 256; }
  void deepen();
  void release() override;

  const Bank& bank_;
  std::vector<int> items_;
  double cellsPerUnit_ = 1;
  /// Every cell lists at least the best `depth_` items at each of its abilities.
  int depth_ = kFirstDepth;
  std::vector<std::unique_ptr<Cell>> roots_;
  std::vector<Contender> contenders_;
  std::vector<Ranked> exact_;
  int examined_ = 0;
};

}  // namespace ogive
