#pragma once

#include <utility>
#include <vector>

#include "estimate/tables.hpp"
#include "select/eligibility.hpp"
#include "select/pools.hpp"

namespace ogive {

/// A bank with all that has been worked out about it, shared by every test on that bank.
struct Engine {
  Engine(Bank items, std::vector<int> groups) : bank(std::move(items)), tables(bank), pools(bank, std::move(groups)) {
    for (const Item& item : bank) initialStatus.push_back(item.scored() ? Status::Available : Status::Unscored);
  }
  explicit Engine(const Bank& items) : Engine(items, std::vector<int>(items.size())) {}

  const Bank bank;
  Tables tables;
  Pools pools;
  std::vector<Status> initialStatus;
};

}  // namespace ogive
