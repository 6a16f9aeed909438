// Sends files that are dropped on a form. Without this, they are chosen and sent with its button.
(() => {
  const limit = Number(document.currentScript.dataset.limitMb);
  document.querySelectorAll(".if-script, .no-script").forEach((words) => { words.hidden = !words.hidden; });
  // A browser would leave this page to show a file that misses its form.
  for (const name of ["dragover", "drop"]) {
    addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  }
  for (const form of document.querySelectorAll("form.drop")) {
    const input = form.elements.files;
    const check = () => {
      const size = [...input.files].reduce((total, file) => total + file.size, 0);
      input.setCustomValidity(size > limit * 2 ** 20 ? `That is over the limit of ${limit} MB at a time.` : "");
    };
    input.addEventListener("change", check);
    form.addEventListener("dragover", () => form.classList.add("over"));
    form.addEventListener("dragleave", () => form.classList.remove("over"));
    form.addEventListener("drop", ({ dataTransfer }) => {
      form.classList.remove("over");
      if (!dataTransfer.files.length) return;
      input.files = dataTransfer.files;
      check();
      if ([...dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
        input.setCustomValidity("That is a folder. Open it, and drop the files that it holds.");
      }
      form.requestSubmit();
    });
  }
})();
