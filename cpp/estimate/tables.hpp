#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "estimate/lattice.hpp"

namespace ogive {

/// What estimation works out once per bank, on first use.
class Tables {
 public:
  explicit Tables(const Bank& bank) : bank_(bank), meshRows_(itemCount(bank)) {}

  const Bank& bank() const { return bank_; }

  /// The lowest rung that suits this bank's usual items, so that criteria can integrate their curves on it too.
  Lattice firstLattice(const Prior& prior);
  std::shared_ptr<Grid> grid(const Lattice& lattice);
  std::shared_ptr<Grid> grid(const Prior& prior, const Quadrature& quadrature);

  /// The feature mesh of the whole bank.
  std::span<const double> mesh();
  int meshStride() { return wholeBlocks(static_cast<int>(mesh().size())); }
  /// Rows of I, I′ and J on the mesh, then one of ℓ′ per category. Valid until the next call to any cache.
  const double* meshRows(int index);
  static constexpr int kInformationRows = 3;

 private:
  struct Entry {
    Prior prior;
    std::optional<Quadrature> quadrature;
    int rung;
    std::shared_ptr<Grid> grid;
  };

  std::shared_ptr<Grid>& slot(const Prior& prior, const std::optional<Quadrature>& quadrature, int rung);

  const Bank& bank_;
  std::vector<Entry> grids_;
  std::optional<double> usualSteepness_;
  std::vector<double> mesh_;
  ItemCache meshRows_;
};

}  // namespace ogive
