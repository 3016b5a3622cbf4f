// Copied as it is, in syntax that any browser reads. A browser too old to read the other scripts gets a sentence.
// biome-ignore lint/complexity/useArrowFunction: see above.
addEventListener('load', function () {
  var sentence = document.getElementById('not-started');
  if (sentence) sentence.hidden = false;
});
