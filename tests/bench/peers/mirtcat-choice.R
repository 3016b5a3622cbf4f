# One MEPV choice, after answers to the bank's first items.
suppressMessages(library(mirtCAT))
source("pcm-model.R")
state <- mirtCAT(mo = pcm_model(input("steps")), method = "EAP", criteria = "MEPV", design_elements = TRUE)
answers <- input("answers")
for (i in seq_along(answers)) state <- updateDesign(state, new_item = i, new_response = answers[i])

report(
  item = findNextItem(state) - 1,
  variances = -computeCriteria(state, criteria = "MEPV")[-seq_along(answers)],
  seconds = best_seconds(function() findNextItem(state))
)
