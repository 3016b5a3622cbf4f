#pragma once

#include "bindings/transfer.hpp"
#include "estimate/report.hpp"
#include "loop/design.hpp"

/// Readers for the package's options, which keep their public names but refer to items by index.
namespace ogive::bindings {

Prior readPrior(const val& prior);
Integration readIntegration(const val& options);
Estimator readEstimator(const val& options);
Reporter readReporter(const val& options);
Selection readSelection(const val& options);
StopRules readStopRules(const val& options);
Design readDesign(const val& options);

}  // namespace ogive::bindings
