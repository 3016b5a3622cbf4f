# Point estimates with mirt's defaults: a slope, then the steps or thresholds, for each item.
source("mirt-model.R")
seconds <- best_seconds(function() fit <<- fit_mirt())
report(parameters = unlist(item_values(fit, 1)), seconds = seconds)
