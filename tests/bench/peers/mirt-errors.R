# A tight fit with standard errors by mirt's default method, Oakes' identity, in the order of Ogive's parameters.
source("mirt-model.R")
items <- ncol(answers)
fit <- fit_mirt(SE = TRUE, TOL = 1e-6, quadpts = 121, technical = list(NCYCLES = 5000))
delta_method <- function(jacobian, covariance) sqrt(diag(jacobian %*% covariance %*% t(jacobian)))

# mirt has steps b - c, with c = 0 for the first item. Ogive's location is mean(b) - c, and its steps are b - mean(b).
rating_scale_errors <- function() {
  steps <- sum(startsWith(colnames(vcov(fit)), "b"))
  shifts <- rbind(0, diag(items - 1))
  centred <- cbind(diag(steps) - 1 / steps, matrix(0, steps, items))
  rows <- lapply(seq_len(items), function(j) rbind(c(rep(1 / steps, steps), -shifts[j, ], 0), centred))
  delta_method(do.call(rbind, rows), vcov(fit))
}

# Step k is (d[k - 1] - d[k]) / a. With IRTpars, mirt's error for the first step does not follow from its own
# covariance matrix, though those for the other steps do.
partial_credit_errors <- function() {
  size <- ncol(vcov(fit)) / items
  unlist(lapply(seq_len(items), function(j) {
    values <- coef(fit, printSE = TRUE)[[j]][1, ]
    slope <- values[["a1"]]
    by_slope <- diff(values[paste0("d", seq_len(size) - 1)]) / slope^2
    jacobian <- rbind(diag(size)[1, ], cbind(by_slope, -diff(diag(size))[, -1] / slope))
    own <- (j - 1) * size + seq_len(size)
    delta_method(jacobian, vcov(fit)[own, own])
  }))
}

errors <- switch(model, RSM = rating_scale_errors(), GPCM = partial_credit_errors(), unlist(item_values(fit, 2)))
# The error of an SD is that of the variance over twice the SD. What is fixed has none.
group <- coef(fit, printSE = TRUE)$GroupPars
errors <- c(errors, group[2, 2] / (2 * sqrt(group[1, 2])))
report(errors = errors[!is.na(errors)])
