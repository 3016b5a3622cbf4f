# A mirt model from a row of PCM steps per item: mirt's intercepts are minus the running sums.
pcm_model <- function(steps) {
  intercepts <- cbind(0, -t(apply(steps, 1, cumsum)))
  colnames(intercepts) <- paste0("d", 0:ncol(steps))
  mirtCAT::generate.mirt_object(data.frame(a1 = 1, intercepts), "gpcm")
}
