// Builds elements. A string always becomes a text node, never markup.

/** `h("a.button", {href}, "text", [more])`. An attribute or a child that is false, null or undefined is left out. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice("on".length), value);
    else if (isGiven(value)) element.setAttribute(key, value === true && !key.startsWith("aria-") ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isGiven));
  return element;
}

function isGiven(value) {
  return value !== false && value !== null && value !== undefined;
}

/** `options` are pairs of a value and its label. */
export function select(attributes, options, chosen) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

export function field(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small", hint));
}

export function checkbox(label, attributes) {
  return h("label.check", h("input", { type: "checkbox", ...attributes }), label);
}

export function radio(label, attributes) {
  return checkbox(label, { type: "radio", ...attributes });
}

/** A form that hands its fields to `submit`, and never leaves the page. */
export function form(name, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  };
  return h(name, { onsubmit, autocomplete: "off" }, children);
}

export function badge(text, tone = "plain") {
  return h(`span.badge.${tone}`, text);
}

export function heading(title, about, ...actions) {
  return h("header.heading", h("div", h("h1", title), about && h("p", about)), h("div.row", actions));
}

export function table(label, columns, body) {
  const head = h(
    "thead",
    h(
      "tr",
      columns.map((column) => h("th", { scope: "col" }, column)),
    ),
  );
  return h("div.table", { role: "region", "aria-label": label, tabindex: 0 }, h("table", head, body));
}

/** The first cell heads the row. On a narrow screen the others are stacked, each beside its column's name. */
export function tableRow(columns, [first, ...cells]) {
  const labelled = cells.map((cell, index) => h("td", { "data-column": columns[index + 1] }, cell));
  return h("tr", h("th", { scope: "row" }, first), labelled);
}

/** Pairs of a name and a value. Those with no value are left out. */
export function facts(pairs) {
  return h(
    "dl.facts",
    pairs.filter(([, value]) => isGiven(value)).map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

/** Puts one element in another's place, and takes the keyboard along. */
export function swap(old, next) {
  old.replaceWith(next);
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  return next;
}
