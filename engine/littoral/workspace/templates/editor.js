// Sends each edit to littoral, and shows the page that comes back without moving the cursor.
// The page also works without this, by a button.
(() => {
  const form = document.getElementById("editor");
  let queue = Promise.resolve();
  let waiting = 0;
  const MESSAGE = ".problem, .fault";

  // What is typed is kept by the browser until littoral has it, with what the field held before.
  const keyOf = name => `editing ${form.dataset.draft} ${name}`;
  const heldBy = field => field.defaultValue ?? field.querySelector("[selected]")?.value;
  form.addEventListener("input", ({target}) => {
    localStorage.setItem(keyOf(target.name), JSON.stringify([heldBy(target), target.value]));
  });
  function forget(sent) {
    for (const [name, text] of sent) {
      if (JSON.parse(localStorage.getItem(keyOf(name)))?.[1] === text) localStorage.removeItem(keyOf(name));
    }
  }
  function restore() {
    for (const field of form.querySelectorAll(":is(input, select, textarea):enabled")) {
      const [held, text] = JSON.parse(localStorage.getItem(keyOf(field.name))) ?? [];
      if (text === undefined) continue;
      if (held === heldBy(field) && text !== held) {
        field.value = text;
        later(send);
      } else localStorage.removeItem(keyOf(field.name));
    }
  }

  // `sent` is what the fields held when they were sent. Anything typed since then is kept.
  function update(old, fresh, sent) {
    if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
      return;
    }
    const isField = old.matches("input, select, textarea");
    const value = isField && (sent.has(old.name) && sent.get(old.name) !== old.value ? old : fresh).value;
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      if (name === "open" && old.id) continue;
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    }
    // A message comes and goes without disturbing the fields around it.
    for (const message of [...old.children].filter(child => child.matches(MESSAGE))) message.remove();
    let place = old.firstChild;
    for (const child of [...fresh.childNodes]) {
      if (!place || child.matches?.(MESSAGE)) old.insertBefore(child, place);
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
    if (reply.status === 403) throw new Error("This page is from before littoral was last started");
    if (!reply.ok || !page.getElementById("editor")) {
      if (reply.status === 409) forget(sent);
      return document.body.replaceWith(page.body);
    }
    forget(sent);
    const known = new Set([...form.querySelectorAll(".panel .problem")].map(message => message.textContent));
    const focused = document.activeElement, panel = focused.closest(".panel")?.id;
    for (const id of ["notices", "editor"]) update(document.getElementById(id), page.getElementById(id), sent);
    history.replaceState(null, "", reply.url);
    if (!focused.isConnected || focused.disabled) {
      const near = document.getElementById(panel)?.querySelector("input, select");
      [document.getElementById(focused.id), near, form.elements.save].find(e => e && !e.disabled)?.focus({preventScroll: true});
    }
    [...form.querySelectorAll(".panel .problem")].find(message => !known.has(message.textContent))?.scrollIntoView({block: "nearest"});
    if (name === "show") restore();
  }

  function later(work) {
    waiting += 1;
    form.setAttribute("aria-busy", "true");
    queue = queue.then(work).catch(() => {
      document.getElementById("status").textContent = "littoral is not answering. Open it again: what you typed is kept.";
    }).then(() => form.setAttribute("aria-busy", String(--waiting > 0)));
  }

  // The second click of a double-click would land on whatever took the first one's place.
  form.addEventListener("click", event => {
    if (event.detail > 1 && event.target.matches("button.small")) event.preventDefault();
  });
  form.addEventListener("change", () => later(send));
  form.addEventListener("submit", event => {
    const button = event.submitter, leaves = button.hasAttribute("data-leaves");
    if (leaves && !waiting) return forget(new FormData(form));
    event.preventDefault();
    const {name, value} = button;
    if (leaves) queue.then(() => form.querySelector(`[data-leaves][value="${value}"]`)?.click());
    else later(() => send(name, value));
  });
  // Another tab may have made edits while this one was out of sight.
  document.addEventListener("visibilitychange", () => document.hidden || !form.isConnected || later(send));
  restore();
  form.querySelector(".panel .problem")?.scrollIntoView({block: "center"});
})();
