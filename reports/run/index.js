// Sorts, filters and searches the table of lakes. Only the rows in view are ever in the page.
(() => {
  const form = document.querySelector("form.filters");
  const table = document.querySelector("table.lakes");
  const more = document.querySelector("button.more");
  const menus = [...form.querySelectorAll("select")];
  const atOnce = Number(table.dataset.atOnce);
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const lakes = JSON.parse(document.getElementById("lakes").textContent).map(
    ([page, id, name, disagree, cells]) => ({ page, id, name, disagree, cells, words: plain(`${id} ${name}`) }),
  );
  let limit = atOnce;

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const row = (lake) => make("tr", {},
    make("th", {}, make("a", { href: `lakes/${lake.page}` }, lake.name || lake.id), " ",
      make("small", {}, (lake.name ? lake.id : "") + (lake.disagree ? " · classes disagree" : ""))),
    ...lake.cells.map(([text, colour, note]) =>
      make("td", {}, make("span", { className: `class ${colour}` }, text), " ", make("small", {}, note))));

  function show() {
    const words = plain(form.querySelector("[type=search]").value.trim());
    const disagree = form.querySelector("[type=checkbox]").checked;
    const wanted = menus.map((menu) => menu.value);
    const found = lakes.filter((lake) => lake.words.includes(words) && (lake.disagree || !disagree)
      && wanted.every((text, i) => !text || lake.cells[i][0] === text));
    table.tBodies[0].replaceChildren(...found.slice(0, limit).map(row));
    more.hidden = found.length <= limit;
    document.getElementById("shown").textContent = `${found.length.toLocaleString("en-GB")} of ${
      lakes.length.toLocaleString("en-GB")} lakes${more.hidden ? "" : `. The first ${limit} are shown`}.`;
  }

  const byText = new Intl.Collator("en-GB", { numeric: true }).compare;
  function order(column) {
    if (column === 0) return (a, b) => byText(a.name || a.id, b.name || b.id);
    const classes = [...menus[column - 1].options].map((option) => option.value);
    const rank = ([text]) => classes.includes(text) ? classes.indexOf(text) : parseFloat(text.replace("−", "-")) || 0;
    return (a, b) => rank(a.cells[column - 1]) - rank(b.cells[column - 1]);
  }

  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    const onclick = () => {
      const way = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      const compare = order(column);
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
      lakes.sort((a, b) => way * compare(a, b));
      show();
    };
    heading.replaceChildren(make("button", { onclick }, heading.textContent));
  });
  form.oninput = () => { limit = atOnce; show(); };
  form.onsubmit = (event) => event.preventDefault();
  more.onclick = () => { limit += atOnce; show(); };
  form.hidden = false;
  show();
})();
