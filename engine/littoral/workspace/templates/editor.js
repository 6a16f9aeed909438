// Sends each edit to littoral, and shows the page that comes back without moving the cursor.
// The page also works without this, by its Apply button.
(() => {
  const form = document.getElementById("editor");
  let queue = Promise.resolve();
  let waiting = 0;

  // `sent` is what the fields held when they were sent. Anything typed since then is kept.
  function update(old, fresh, sent) {
    if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
      return;
    }
    const isField = old.matches("input, select");
    const value = isField && (sent.has(old.name) && sent.get(old.name) !== old.value ? old : fresh).value;
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      if (name === "open" && old.id) continue;
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    }
    // A message comes and goes without disturbing the fields around it.
    for (const message of old.querySelectorAll(":scope > .problem")) message.remove();
    let place = old.firstChild;
    for (const child of [...fresh.childNodes]) {
      if (!place || child.classList?.contains("problem")) old.insertBefore(child, place);
      else {
        const here = place;
        place = place.nextSibling;
        update(here, child, sent);
      }
    }
    while (place) {
      const spare = place;
      place = place.nextSibling;
      spare.remove();
    }
    if (isField && old.value !== value) old.value = value;
  }

  async function send(name, value) {
    const sent = new URLSearchParams(new FormData(form));
    if (name) sent.set(name, value);
    const reply = await fetch(form.getAttribute("action"), {method: "POST", body: sent});
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (!reply.ok) return document.body.replaceWith(page.body);
    const focused = document.activeElement, panel = focused.closest(".panel")?.id;
    for (const id of ["notices", "editor"]) update(document.getElementById(id), page.getElementById(id), sent);
    history.replaceState(null, "", reply.url);
    if (!focused.isConnected || focused.disabled) {
      const near = document.getElementById(panel)?.querySelector("input, select");
      [document.getElementById(focused.id), near, form.elements.apply].find(e => e && !e.disabled)?.focus();
    }
  }

  function later(work) {
    waiting += 1;
    form.setAttribute("aria-busy", "true");
    queue = queue.then(work).catch(() => {
      document.getElementById("status").textContent = "littoral is not answering. Is its window still open?";
    }).then(() => form.setAttribute("aria-busy", String(--waiting > 0)));
  }

  // The second click of a double-click would land on whatever took the first one's place.
  form.addEventListener("click", event => {
    if (event.detail > 1 && event.target.matches("button.small")) event.preventDefault();
  });
  form.addEventListener("change", () => later(send));
  form.addEventListener("submit", event => {
    const button = event.submitter, leaves = button.hasAttribute("data-leaves");
    if (leaves && !waiting) return;
    event.preventDefault();
    const {name, value} = button;
    if (leaves) queue.then(() => form.querySelector(`[data-leaves][value="${value}"]`)?.click());
    else later(() => send(name, value));
  });
})();
