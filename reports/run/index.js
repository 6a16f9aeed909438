// Searches, filters and sorts the lakes. All that the reader has chosen is kept in the address,
// after the #, and the filters, the list and the map are always drawn from that.
(() => {
  const AT_FIRST = 15, MORE = 100;
  const form = document.querySelector("form.filters"), fields = [...form.querySelectorAll("[name]")];
  const menus = fields.filter((field) => "result" in field.dataset);
  const table = document.querySelector("table.lakes"), headings = [...table.tHead.rows[0].cells];
  const more = document.querySelector("button.more"), mapRoot = document.querySelector(".lake-map");
  const mapMenu = mapRoot?.querySelector("select");
  const field = (name) => fields.find((own) => own.name === name);
  // Only letters and digits count. U+02B9 to U+02BF are apostrophes that Unicode calls letters.
  const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]|[\u02b9-\u02bf]/gu, "");

  const data = JSON.parse(document.getElementById("lakes").textContent);
  const disagreeing = new Set(data.lists.disagree);
  const lakes = data.lakes.map(([page, id, name, own], number) => {
    const cells = own.map((cell) => data.cells[cell]);
    const verdicts = cells.map(([text, colour], i) => data.verdicts[i][text] ?? (colour === "none" ? "none" : "known"));
    return { number, page, id, name, cells, verdicts, words: `${plain(id)} ${plain(name)}`, place: data.places[number] };
  });

  let state, saving;
  // Browsers limit how often the address may change, so a drag or a word is saved when it pauses.
  function save() {
    if (saving) history.replaceState(null, "", `#${state}`);
    clearTimeout(saving);
    saving = null;
  }
  function note(changes) {
    for (const [key, value] of Object.entries(changes)) value ? state.set(key, value) : state.delete(key);
    clearTimeout(saving);
    saving = setTimeout(save, 200);
  }
  function change(changes) {
    note(changes);
    show();
  }
  const showMap = mapRoot && lakeMap(mapRoot, lakes, (view) => note({ at: view.map((n) => n.toFixed(3)).join("_") }));

  const row = (lake) => make("tr", {},
    make("th", {}, linkTo(lake), " ",
      make("small", {}, [lake.name && lake.id, disagreeing.has(lake.number) && "classes disagree"].filter(Boolean).join(" · "))),
    ...lake.cells.map(([text, colour, remark]) =>
      make("td", {}, make("span", { className: `class ${colour}` }, text), " ", make("small", {}, remark))));

  function matching() {
    const words = plain(field("search").value), group = (field("group")?.selectedIndex ?? 0) - 1;
    const wanted = menus.map((menu) => menu.value), only = field("only").value;
    return (only ? data.lists[only].map((number) => lakes[number]) : lakes).filter((lake) =>
      lake.words.includes(words) && (group < 0 || data.groups[lake.number] === group)
      && wanted.every((text, i) => !text || lake.cells[i][0] === text || lake.verdicts[i] === text));
  }

  const byText = new Intl.Collator("en-GB", { numeric: true }).compare;
  function order(column) {
    if (column === 0) return (a, b) => byText(a.name || a.id, b.name || b.id);
    const i = column - 1, classes = [...menus[i].options].map((option) => option.value);
    const rank = ({ cells: { [i]: [text] }, verdicts }) => verdicts[i] === "none" ? Number.MAX_VALUE
      : classes.includes(text) ? classes.indexOf(text) : parseFloat(text.replace("−", "-").replaceAll(",", "")) || 0;
    return (a, b) => rank(a) - rank(b);
  }

  function showList(found) {
    // `sort` counts the columns from 1, and is negative for the reverse order.
    const sort = Number(state.get("sort")), column = Math.abs(sort) - 1;
    const limit = Math.max(Number(state.get("rows")) || 0, AT_FIRST);
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    if (headings[column]) {
      const compare = order(column);
      found.sort((a, b) => Math.sign(sort) * compare(a, b));
      headings[column].setAttribute("aria-sort", sort > 0 ? "ascending" : "descending");
    }
    table.tBodies[0].replaceChildren(...found.slice(0, limit).map(row));
    more.hidden = found.length <= limit;
    more.onclick = () => change({ rows: limit + MORE });
    document.getElementById("shown").textContent = `${found.length.toLocaleString("en-GB")} of ${
      lakes.length.toLocaleString("en-GB")} lakes${more.hidden ? "" : `. The first ${limit} are listed`}.`;
  }

  function show() {
    for (const own of fields) {
      const value = state.get(own.name) ?? "";
      if (own.value !== value) own.value = value;
      if (own.selectedIndex < 0) own.value = "";
      if (own.value) own.parentElement.classList.add("used");
    }
    const found = matching();
    showList(found);
    if (!showMap) return;
    // Unless the reader has chosen, the map shows the result that the list is narrowed by.
    const only = field("only").value, narrowed = menus.find((menu) => menu.value || only.startsWith(`${menu.name}-`));
    mapMenu.value = state.get("map") ?? narrowed?.name;
    mapMenu.selectedIndex = Math.max(mapMenu.selectedIndex, 0);
    showMap(found, mapMenu.selectedIndex, (state.get("at") ?? "").split("_").map(Number));
  }

  function read() {
    clearTimeout(saving);
    saving = null;
    state = new URLSearchParams(location.hash === "#find" ? "" : location.hash.slice(1));
    show();
  }
  function goToList() {
    const heading = document.getElementById("find");
    heading.scrollIntoView();
    heading.focus({ preventScroll: true });
  }

  headings.forEach((heading, column) => {
    const onclick = () => change({ sort: Number(state.get("sort")) === column + 1 ? -column - 1 : column + 1 });
    heading.replaceChildren(make("button", { onclick }, heading.textContent));
  });
  form.oninput = ({ target }) => change({ [target.name]: target.value, rows: "", at: "" });
  form.onsubmit = (event) => event.preventDefault();
  form.onreset = (event) => {
    event.preventDefault();
    change(Object.fromEntries([...state.keys()].map((key) => [key, ""])));
  };
  if (mapMenu) mapMenu.oninput = () => change({ map: mapMenu.value });
  // Any click may leave the page.
  addEventListener("click", save, true);
  for (const link of document.querySelectorAll("a.to-lakes")) {
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState(null, "", link.hash);
      read();
      goToList();
    };
  }
  addEventListener("popstate", read);
  addEventListener("pageshow", (event) => event.persisted && read());
  form.hidden = false;
  read();
  if (state.size && performance.getEntriesByType("navigation")[0]?.type === "navigate") goToList();
})();
