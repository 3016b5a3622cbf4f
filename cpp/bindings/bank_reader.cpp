#include "bindings/bank_reader.hpp"

#include "model/models.hpp"
#include "support/registry.hpp"

namespace ogive::bindings {
namespace {

int modelIndex(const std::string& name) { return static_cast<int>(findNamed(models(), name) - models().data()); }

}  // namespace

GroupedBank readBank(const val& packed, int count, double scaling) {
  const std::vector<double> values = numbers(packed);
  GroupedBank bank{{}, std::vector<int>(count)};
  bank.items.reserve(count);
  const double* next = values.data();
  for (int& group : bank.groups) {
    const std::span row(next + 3, static_cast<std::size_t>(next[2]));
    bank.items.push_back(models()[static_cast<int>(next[0])].build(row, scaling));
    group = static_cast<int>(next[1]);
    next = row.data() + row.size();
  }
  return bank;
}

EMSCRIPTEN_BINDINGS(bankReader) { emscripten::function("modelIndex", modelIndex); }

}  // namespace ogive::bindings
