#include "bindings/store.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace ogive::bindings {
namespace {

constexpr std::size_t kMaxBanks = 16;
constexpr std::size_t kMaxCategoriesHeld = 2'000'000;
constexpr std::size_t kTestSlots = 32;

struct KeptEngine {
  Serial serial;
  std::size_t categories;
  std::unique_ptr<Engine> engine;
};

struct Store {
  /// The most recently used is last.
  std::vector<KeptEngine> engines;
  std::size_t categories = 0;
  std::array<std::unique_ptr<LiveTest>, kTestSlots> tests;
};

Store& store() {
  static auto* const instance = new Store();
  return *instance;
}

std::unique_ptr<LiveTest>& slotOf(Serial test) { return store().tests[static_cast<std::uint64_t>(test) % kTestSlots]; }

void dropEngine(std::vector<KeptEngine>::iterator kept) {
  for (auto& test : store().tests) {
    if (test && test->bank == kept->serial) test.reset();
  }
  store().categories -= kept->categories;
  store().engines.erase(kept);
}

}  // namespace

Engine* findEngine(Serial bank) {
  auto& engines = store().engines;
  for (int i = static_cast<int>(engines.size()) - 1; i >= 0; --i) {
    if (engines[i].serial != bank) continue;
    for (; i + 1 < std::ssize(engines); ++i) std::swap(engines[i], engines[i + 1]);
    return engines.back().engine.get();
  }
  return nullptr;
}

void keepEngine(Serial bank, std::unique_ptr<Engine> engine) {
  auto& engines = store().engines;
  if (findEngine(bank) != nullptr) dropEngine(engines.end() - 1);
  std::size_t categories = 0;
  for (const Item& item : engine->bank) categories += item.categories();
  store().categories += categories;
  while (!engines.empty() && (engines.size() >= kMaxBanks || store().categories > kMaxCategoriesHeld)) {
    dropEngine(engines.begin());
  }
  engines.push_back({bank, categories, std::move(engine)});
}

LiveTest* findTest(Serial test) {
  LiveTest* kept = slotOf(test).get();
  return kept != nullptr && kept->serial == test ? kept : nullptr;
}

LiveTest& keepTest(std::unique_ptr<LiveTest> test) {
  std::unique_ptr<LiveTest>& slot = slotOf(test->serial);
  slot = std::move(test);
  return *slot;
}

}  // namespace ogive::bindings
