# A 20-item test, by EAP and maximum information, for each row of answers.
suppressMessages(library(mirtCAT))
source("pcm-model.R")
model <- pcm_model(input("steps"))
rows <- input("rows")

give_tests <- function() {
  mirtCAT(
    mo = model, method = "EAP", criteria = "MI", start_item = "MI", local_pattern = rows,
    design = list(min_SEM = 0, max_items = 20)
  )
}

tests <- give_tests()
report(
  items = sapply(tests, function(test) test$items_answered - 1),
  thetas = sapply(tests, function(test) test$thetas),
  seconds = best_seconds(give_tests) / nrow(rows)
)
