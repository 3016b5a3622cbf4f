# The R side of r.mjs. Usage: Rscript harness.R script folder
arguments <- commandArgs(trailingOnly = TRUE)

input <- function(name) {
  unname(as.matrix(read.csv(file.path(arguments[2], paste0(name, ".csv")), header = FALSE)))
}

report <- function(...) {
  figures <- list(...)
  numbers <- function(x) paste(ifelse(is.finite(x), sprintf("%.17g", as.numeric(x)), "null"), collapse = ",")
  fields <- sprintf('"%s":[%s]', names(figures), vapply(figures, numbers, ""))
  writeLines(paste0("{", paste(fields, collapse = ","), "}"), file.path(arguments[2], "figures.json"))
}

# The best of the input `rounds`; with none, a script only gives its results, to be checked first.
best_seconds <- function(work) {
  min(Inf, vapply(seq_len(input("rounds")[1]), function(round) system.time(work())[["elapsed"]], 0))
}

source(arguments[1], chdir = TRUE)
