# The PCM with TAM's defaults: each item's steps, and the variance of ability.
suppressMessages(library(TAM))
answers <- input("rows")
colnames(answers) <- paste0("item", seq_len(ncol(answers)))
seconds <- best_seconds(function() fit <<- tam.mml(answers, irtmodel = "PCM", verbose = FALSE))
report(parameters = fit$xsi$xsi, variance = fit$variance, seconds = seconds)
