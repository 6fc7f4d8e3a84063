// In the oldest syntax, since a browser that needs this may not be able to read the app's own.
// These features are all there from Safari 16.4, Chrome 111 and Firefox 121, the oldest supported.
if (!("".toWellFormed && [].toSorted && window.CSS && CSS.supports("selector(:has(a))")))
  document.getElementById("too-old").hidden = false;
