if (!("".toWellFormed && [].toSorted && window.CSS && CSS.supports("selector(:has(a))")))
  document.getElementById("too-old").hidden = false;
