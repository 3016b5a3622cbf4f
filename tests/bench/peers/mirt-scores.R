# The EAP and its SE for each row of answers.
suppressMessages(library(mirt))
source("pcm-model.R")
model <- pcm_model(input("steps"))
rows <- input("rows")
score <- function(rows) fscores(model, method = "EAP", response.pattern = rows)

scores <- score(head(rows, input("checked")[1]))
report(thetas = scores[, "F1"], ses = scores[, "SE_F1"], seconds = best_seconds(function() score(rows)) / nrow(rows))
