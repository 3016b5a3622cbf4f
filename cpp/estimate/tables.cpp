#include "estimate/tables.hpp"

#include <algorithm>

#include "estimate/mesh.hpp"

namespace ogive {

Lattice Tables::firstLattice(const Prior& prior) {
  if (!usualSteepness_) {
    std::vector<double> values;
    values.reserve(bank_.size());
    for (const Item& item : bank_) values.push_back(item.shape().steepness);
    const auto usual = values.begin() + itemCount(bank_) * 19 / 20;
    std::ranges::nth_element(values, usual);
    usualSteepness_ = *usual;
  }
  Lattice lattice{prior, {prior.mean - 8 * prior.sd, prior.mean + 8 * prior.sd}};
  if (prior.isUniform()) lattice.span = prior.support;
  if (prior.isJeffreys()) lattice.span = {mesh().front(), mesh().back()};
  // Only flat items leave a test of ordinary length on the coarsest rung.
  if (prior.type == Prior::Type::Normal && *usualSteepness_ * lattice.spacing() > 0.3) lattice.level = 1;
  while (lattice.level + 1 < Lattice::kLevels && !lattice.resolves(*usualSteepness_, 0)) ++lattice.level;
  return lattice;
}

std::shared_ptr<Grid>& Tables::slot(const Prior& prior, const std::optional<Quadrature>& quadrature, int rung) {
  // Grids are outside the caches' budget, and the largest take 3 MB each.
  const std::size_t most = quadrature && quadrature->points > 4096 ? 4 : 24;
  for (Entry& entry : grids_) {
    if (entry.rung == rung && entry.prior == prior && entry.quadrature == quadrature) return entry.grid;
  }
  if (grids_.size() >= most) grids_.clear();
  grids_.push_back({prior, quadrature, rung, nullptr});
  return grids_.back().grid;
}

std::shared_ptr<Grid> Tables::grid(const Lattice& lattice) {
  auto& grid = slot(lattice.prior, std::nullopt, 2 * lattice.level + (lattice.wide ? 1 : 0));
  const double centre = (lattice.span.lower + lattice.span.upper) / 2;
  if (!grid) grid = std::make_shared<Grid>(bank_, lattice.rule(), lattice.prior, centre, lattice.tailWeight(), true);
  return grid;
}

std::shared_ptr<Grid> Tables::grid(const Prior& prior, const Quadrature& quadrature) {
  auto& grid = slot(prior, quadrature, 0);
  const double centre = (quadrature.lower + quadrature.upper) / 2;
  if (!grid) grid = std::make_shared<Grid>(bank_, quadrature.rule(), prior, centre, 0.0, true);
  return grid;
}

std::span<const double> Tables::mesh() {
  if (mesh_.empty()) mesh_ = featureMesh(bank_);
  return mesh_;
}

const double* Tables::meshRows(int index) {
  if (const double* found = meshRows_.find(index)) return found;
  const Item& item = bank_[index];
  const int stride = meshStride();
  double* rows = meshRows_.allocate(index, (kInformationRows + item.categories()) * stride);
  PerCategory<CategoryTerms> terms;
  for (int q = 0; q < stride; ++q) {
    item.terms(mesh_[std::min<std::size_t>(q, mesh_.size() - 1)], terms.data());
    InformationTerms information;
    information.add(std::span(terms).first(item.categories()));
    rows[q] = information.value;
    rows[stride + q] = information.slope;
    rows[2 * stride + q] = information.warm;
    for (int k = 0; k < item.categories(); ++k) rows[(kInformationRows + k) * stride + q] = terms[k].d1;
  }
  return rows;
}

}  // namespace ogive
