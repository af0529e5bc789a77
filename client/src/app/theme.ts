import { createStore, savedStore } from "../lib/store";

type Theme = "light" | "dark";

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
const deviceTheme = (): Theme => (deviceIsDark.matches ? "dark" : "light");
const chosen = savedStore<Theme | null>("theme", null, "browser");

export const theme = createStore(deviceTheme());

/** Choosing the device's own theme goes back to following the device. */
export function toggleTheme() {
  const next = theme.get() === "dark" ? "light" : "dark";
  chosen.set(next === deviceTheme() ? null : next);
}

export function followTheme() {
  function apply() {
    theme.set(chosen.get() ?? deviceTheme());
    document.documentElement.dataset.theme = theme.get();
  }
  chosen.subscribe(apply);
  deviceIsDark.addEventListener("change", apply);
  apply();
}
