// The index's map. Marks are painted on a canvas, and names are links that are laid over it.
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const linkTo = (lake) => make("a", { href: `lakes/${lake.page}`, draggable: false }, lake.name || lake.id);

// `moved` is told the view, as [x, y, zoom], whenever the reader has changed it.
function lakeMap(root, everyLake, moved) {
  // In pixels: how near a touch must be, a name's height, and the squares that room is counted in.
  const REACH = 22, LINE = 24, SQUARE = 6;
  const MOST_NAMES = 40, MOST_PICKED = 20, CLOSEST = 1000, CLOSEST_FIT = 12;
  const frame = root.querySelector(".map-view"), canvas = frame.querySelector("canvas");
  const names = frame.querySelector(".map-names"), picked = frame.querySelector(".map-picked");
  const keys = [...root.querySelectorAll(".map-key")];
  const pen = canvas.getContext("2d"), coast = new Path2D(frame.dataset.coast);
  const whole = [Number(frame.dataset.width), Number(frame.dataset.height)];
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const size = () => [frame.clientWidth, frame.clientHeight];
  const unzoomed = () => Math.min(...size().map((side, i) => side / whole[i]));
  let lakes = [], inView = [], marks = [], result = 0, view = [0, 0, 1], isWaiting = false, widest = 1;
  const isZoomed = () => view[2] > widest * 1.01;

  // Each mark is copied from the key, so that the two always agree.
  function markFrom(entry) {
    const path = entry.querySelector("path"), { fill } = getComputedStyle(path);
    const image = make("canvas", { width: 42, height: 42 }), own = image.getContext("2d");
    const shape = new Path2D(path.getAttribute("d"));
    own.setTransform(3, 0, 0, 3, 21, 21);
    own.fillStyle = fill === "none" ? "transparent" : fill;
    own.lineWidth = 0.8;
    own.fill(shape);
    own.stroke(shape);
    return image;
  }

  function draw() {
    isWaiting = false;
    const [width, height] = size(), scale = unzoomed() * view[2], sharp = devicePixelRatio;
    const left = width / 2 - view[0] * scale, top = height / 2 - view[1] * scale;
    Object.assign(canvas, { width: width * sharp, height: height * sharp });
    pen.setTransform(scale * sharp, 0, 0, scale * sharp, left * sharp, top * sharp);
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#8793a0", lineWidth: 0.7 / scale });
    pen.fill(coast);
    pen.stroke(coast);
    pen.setTransform(sharp, 0, 0, sharp, 0, 0);
    inView = lakes.map(({ lake, mark }) => ({ lake, mark, x: left + lake.place[0] * scale, y: top + lake.place[1] * scale }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height);
    // Of lakes on one spot only the last is painted, and that has the worst class.
    const spots = new Map(inView.map((dot) => [(dot.x >> 2) * 4096 + (dot.y >> 2), dot]));
    const side = inView.length > 300 ? 10 : 14;
    for (const { mark, x, y } of [...spots.values()].sort((a, b) => a.mark - b.mark)) {
      pen.drawImage(marks[mark], x - side / 2, y - side / 2, side, side);
    }
    if (names.contains(document.activeElement)) frame.focus({ preventScroll: true });
    names.replaceChildren(...namesThatFit(width, height));
    frame.classList.toggle("zoomed", isZoomed());
  }

  function namesThatFit(width, height) {
    const across = Math.ceil(width / SQUARE) + 1, taken = new Uint8Array(across * (Math.ceil(height / SQUARE) + 1));
    const square = (at) => Math.floor(at / SQUARE), links = [];
    function claim(left, top, length) {
      if (left < 0 || top < 0 || left + length > width || top + LINE > height) return false;
      const rows = [];
      for (let row = square(top); row <= square(top + LINE); row++) {
        rows.push(taken.subarray(row * across + square(left), row * across + square(left + length) + 1));
        if (rows.at(-1).includes(1)) return false;
      }
      rows.forEach((row) => row.fill(1));
      return true;
    }
    for (const { x, y } of inView) taken[square(y) * across + square(x)] = 1;
    pen.font = "12px sans-serif";
    for (const { lake, x, y } of inView.slice(-2000).reverse()) {
      lake.length ??= clamp(pen.measureText(lake.name || lake.id).width + 4, LINE, 170);
      const sides = [x + SQUARE + 1, x - SQUARE - 1 - lake.length], top = y - LINE / 2;
      const left = sides.find((side) => claim(side, top, lake.length));
      if (left === undefined) continue;
      links.push(Object.assign(linkTo(lake), { style: `left: ${left}px; top: ${top}px; width: ${lake.length}px` }));
      if (links.length === MOST_NAMES) break;
    }
    return links;
  }

  function look([x, y, zoom]) {
    view = [clamp(x, 0, whole[0]), clamp(y, 0, whole[1]), clamp(zoom, 1, CLOSEST)];
    picked.replaceChildren();
  }

  function fitted(some = lakes) {
    if (!some.length) return [whole[0] / 2, whole[1] / 2, 1];
    const spans = [0, 1].map((i) => some.reduce(
      ([low, high], { lake }) => [Math.min(low, lake.place[i]), Math.max(high, lake.place[i])], [Infinity, -Infinity]));
    const zooms = spans.map(([low, high], i) => 0.8 * size()[i] / unzoomed() / (high - low));
    const zoom = Math.min(...zooms, CLOSEST_FIT);
    return [...spans.map(([low, high]) => (low + high) / 2), zoom < 1.5 ? 1 : zoom];
  }

  function go(to) {
    look(to);
    moved(view);
    if (!isWaiting) requestAnimationFrame(draw);
    isWaiting = true;
  }
  function pan(right, down) {
    const scale = unzoomed() * view[2];
    go([view[0] + right / scale, view[1] + down / scale, view[2]]);
  }
  // The point `at` stays where it is.
  function zoomBy(times, at = size().map((side) => side / 2)) {
    const zoom = clamp(view[2] * times, 1, CLOSEST), shift = (1 / view[2] - 1 / zoom) / unzoomed();
    go([...size().map((side, i) => view[i] + (at[i] - side / 2) * shift), zoom]);
  }

  function near([x, y]) {
    const away = (dot) => Math.hypot(dot.x - x, dot.y - y);
    return inView.filter((dot) => away(dot) <= REACH).sort((a, b) => away(a) - away(b)).map((dot) => dot.lake);
  }
  // A touch on one lake opens it. A touch among several offers them, nearest first.
  function pick(at) {
    const found = near(at);
    if (found.length === 1) return location.assign(linkTo(found[0]).href);
    picked.replaceChildren(...found.slice(0, MOST_PICKED).map((lake) => {
      const link = linkTo(lake);
      link.append(`: ${lake.cells[result][0]}`);
      return link;
    }));
    if (found.length > MOST_PICKED) picked.append(make("p", {}, "Zoom in for more."));
  }

  const fingers = new Map();
  let dragged = 0;
  const pointOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  frame.addEventListener("pointerdown", (event) => {
    if (!fingers.size) dragged = 0;
    if (!picked.contains(event.target) && !event.button) fingers.set(event.pointerId, pointOf(event));
  });
  addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event), other = [...fingers.values()].find((point) => point !== from);
    const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) || 1;
    // A finger that only trembles is still a touch.
    if (!dragged && apart(from, to) < 6) return;
    dragged = 1;
    frame.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, to);
    if (other) zoomBy(apart(to, other) / apart(from, other), other);
    else pan(from[0] - to[0], from[1] - to[1]);
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => fingers.delete(event.pointerId));
  canvas.onmousemove = (event) => {
    const [lake] = near(pointOf(event));
    canvas.title = lake ? `${lake.name || lake.id}: ${lake.cells[result][0]}` : "";
    canvas.style.cursor = lake ? "pointer" : "";
  };
  canvas.onclick = (event) => dragged || pick(pointOf(event));
  frame.addEventListener("wheel", (event) => {
    // With every lake in sight, the wheel goes back to scrolling the page.
    if (picked.contains(event.target) || (event.deltaY > 0 && !isZoomed())) return;
    event.preventDefault();
    zoomBy(2 ** clamp(-event.deltaY / (event.deltaMode ? 6 : 200), -1, 1), pointOf(event));
  }, { passive: false });
  frame.onkeydown = (event) => {
    const act = {
      ArrowLeft: () => pan(-60, 0), ArrowRight: () => pan(60, 0), ArrowUp: () => pan(0, -60), ArrowDown: () => pan(0, 60),
      "+": () => zoomBy(2), "=": () => zoomBy(2), "-": () => zoomBy(0.5), Escape: () => picked.replaceChildren(),
    }[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  };
  for (const button of root.querySelectorAll("[data-zoom]")) {
    button.onclick = () => button.dataset.zoom === "fit" ? go(fitted()) : zoomBy(Number(button.dataset.zoom));
  }
  root.hidden = false;
  new ResizeObserver(() => {
    [, , widest] = fitted(everyLake.filter((lake) => lake.place).map((lake) => ({ lake })));
    draw();
  }).observe(frame);

  // Show some lakes by one result. With no view given, all of them are brought into sight.
  return (found, shown, at) => {
    result = shown;
    keys.forEach((key, i) => { key.hidden = i !== result; });
    const entries = [...keys[result].children], order = entries.map((entry) => entry.dataset.key);
    marks = entries.map(markFrom);
    const markOf = (lake) => Math.max(order.indexOf(lake.cells[result][0]), order.indexOf(lake.verdicts[result]), 0);
    lakes = found.filter((lake) => lake.place).map((lake) => ({ lake, mark: markOf(lake) })).sort((a, b) => a.mark - b.mark);
    look(at.length === 3 && at.every(Number.isFinite) ? at : fitted());
    draw();
  };
}
