// An item of any model whose curves in θ are known. Its answers tell of μ and σ alone.

#include <utility>

#include "calibrate/fitted_item.hpp"

namespace ogive::calibration {
namespace {

class Anchor final : public FittedItem {
 public:
  Anchor(const Slots& slots, Item item) : FittedItem(slots), item_(std::move(item)) {}

  std::vector<double> row(Parameters /*x*/) const override { return {}; }
  Role role(int /*position*/) const override { return Role::Other; }
  Item item(Parameters /*x*/) const override { return item_; }
  void start(std::span<double> /*x*/, std::span<const double> /*totals*/, double /*direction*/) const override {}
  void standardize(std::span<double> /*x*/, double /*shift*/, double /*stretch*/) const override {}

  void score(Parameters x, double z, const double* /*p*/, double* scores) const override {
    PerCategory<CategoryTerms> terms;
    item_.terms(slots().metric.theta(x, z), terms.data());
    for (int k = 0; k < item_.categories(); ++k) {
      scores[2 * k + 1] = slots().metric.unit * terms[k].d1;
      scores[2 * k] = z * scores[2 * k + 1];
    }
  }

 private:
  Item item_;
};

}  // namespace

std::unique_ptr<FittedItem> makeAnchor(const Slots& slots, Item item) {
  return std::make_unique<Anchor>(slots, std::move(item));
}

}  // namespace ogive::calibration
