// Shows long work, and keeps half-typed forms. Every screen also works without this.
(() => {
  const bar = document.getElementById("working");
  let timer;
  async function watch() {
    bar.hidden = false;
    try {
      bar.textContent = `${(await (await fetch(bar.dataset.progress)).json()).stage || "Working"}…`;
      timer = setTimeout(watch, 400);
    } catch {
      bar.textContent = "littoral is not answering. Open it again: what you typed is kept.";
    }
  }
  const wait = () => { clearTimeout(timer); timer = setTimeout(watch, 400); };
  const rest = () => { clearTimeout(timer); bar.hidden = true; };
  addEventListener("pageshow", rest);
  addEventListener("submit", (event) => event.defaultPrevented || wait());
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]:not([download], [target])");
    const stays = !link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!stays && link.pathname !== location.pathname && !/\.(csv|xlsx|geojson|zip)$/.test(link.pathname)) wait();
  });

  // What is typed in a form marked data-keep lasts until littoral has taken that form.
  const PREFIX = "typed ", SENT = "sent";
  const keyOf = (field) => `${PREFIX}${field.form.dataset.keep} ${field.name}${field.type === "checkbox" ? ` ${field.value}` : ""}`;
  const isKept = (field) => field.form?.dataset.keep && field.name && !["hidden", "file", "submit"].includes(field.type);
  const isTick = (field) => ["checkbox", "radio"].includes(field.type);
  addEventListener("input", ({ target }) => {
    if (isKept(target)) localStorage.setItem(keyOf(target), isTick(target) && !target.checked ? "" : target.value);
  });
  addEventListener("submit", ({ target }) => target.dataset.keep && sessionStorage.setItem(SENT, target.dataset.keep));
  addEventListener("DOMContentLoaded", () => {
    const [arrival] = performance.getEntriesByType("navigation"), sent = sessionStorage.getItem(SENT);
    // A form that is taken leads on to another address. One that is refused does not.
    if (sent && arrival?.redirectCount) {
      Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${sent} `)).forEach((key) => localStorage.removeItem(key));
    }
    sessionStorage.removeItem(SENT);
    for (const field of [...document.querySelectorAll("input, select, textarea")].filter(isKept)) {
      const text = localStorage.getItem(keyOf(field));
      if (text === null) continue;
      if (isTick(field)) field.checked = field.value === text;
      else field.value = text;
      if (text) field.closest("details")?.setAttribute("open", "");
    }
    // In a wide file, the column in question may lie beyond the edge of the page.
    for (const box of document.querySelectorAll(".scroll:has(th.asked)")) {
      box.scrollLeft = box.querySelector("th.asked").getBoundingClientRect().right - box.getBoundingClientRect().right;
    }
    document.querySelector(".problem.stop, .actions .done")?.scrollIntoView({ block: "center" });
  });
})();
