// The language and the theme, which are all that the console keeps beyond the tab.

export function preference(name) {
  return localStorage.getItem(`factlayer.${name}`);
}

export function prefer(name, value) {
  localStorage.setItem(`factlayer.${name}`, value);
}

export function applyTheme() {
  document.documentElement.dataset.theme = preference("theme") ?? "auto";
}
