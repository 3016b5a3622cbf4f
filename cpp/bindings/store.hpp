#pragma once

#include <memory>

#include "estimate/report.hpp"
#include "loop/adaptive_test.hpp"

/// JavaScript owns every bank and test and knows each by a serial number. The few most recent have a working copy
/// here. When one has been dropped, the package loads it again, so memory is bounded and nothing needs freeing.
namespace ogive::bindings {

using Serial = double;

/// Null if the bank has been dropped.
Engine* findEngine(Serial bank);
/// For a bank that the package has just made sure of.
inline Engine& engineOf(Serial bank) { return *findEngine(bank); }
void keepEngine(Serial bank, std::unique_ptr<Engine> engine);

struct LiveTest {
  Serial serial;
  Serial bank;
  Engine& engine;
  AdaptiveTest test;
  Reporter reporter;
};

/// Null if the test has been dropped.
LiveTest* findTest(Serial test);
LiveTest& keepTest(std::unique_ptr<LiveTest> test);

}  // namespace ogive::bindings
