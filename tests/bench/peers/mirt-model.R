# What the calibration scripts share. The input `model` is a position in MODELS, from 0.
suppressMessages(library(mirt))
MODELS <- c(PCM = "Rasch", RSM = "rsm", GPCM = "gpcm", GRM = "graded", "1PL" = "Rasch", "2PL" = "2PL", "3PL" = "3PL")
model <- names(MODELS)[input("model")[1] + 1]
answers <- as.data.frame(input("rows"))

fit_mirt <- function(...) mirt(answers, 1, itemtype = MODELS[[model]], verbose = FALSE, ...)

# One line of coef(), for each item in turn: 1 has the estimates and 2 their standard errors.
item_values <- function(fit, line) {
  items <- head(coef(fit, IRTpars = TRUE, printSE = TRUE), ncol(answers))
  lapply(items, function(item) item[line, ])
}
