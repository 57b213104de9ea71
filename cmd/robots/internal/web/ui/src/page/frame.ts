// The tabs, and the choice of language and theme.
import { byId } from "../dom";
import { call } from "./api";
import { example, showsExampleURLs } from "./file";
import { attempt, dismiss } from "./notice";
import { state, update, watch } from "./state";
import { recall, remember } from "./storage";
import { translatePage } from "./text";

const tabs = ["urls", "changes", "robots"];

export function firstLanguage(): string {
  return recall<string>("lang") ?? document.documentElement.lang;
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = recall<string>("theme") ?? "";
}

export function startFrame(): void {
  tabs.forEach((tab, i) => {
    const button = byId(`tab-${tab}`);
    button.addEventListener("click", () => update({ tab }));
    button.addEventListener("keydown", ({ key }) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
      if (!step) return;
      update({ tab: tabs.at((i + step) % tabs.length) });
      byId(`tab-${tabs.at((i + step) % tabs.length)}`).focus();
    });
    watch(["tab"], () => {
      button.ariaSelected = String(tab === state.tab);
      button.tabIndex = tab === state.tab ? 0 : -1;
      byId(`panel-${tab}`).hidden = tab !== state.tab;
    });
  });

  watch(["setup"], translatePage);
  for (const button of document.querySelectorAll<HTMLElement>("#languages button")) {
    button.addEventListener("click", () => attempt(button, () => switchLanguage(button.lang)));
    watch(["lang"], ({ lang }) => void (button.ariaPressed = String(lang === button.lang)));
  }

  byId("theme").addEventListener("click", () => {
    const { dataset } = document.documentElement;
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    remember("theme", (dataset.theme = dark ? "light" : "dark"));
  });
}

async function switchLanguage(lang: string): Promise<void> {
  const setup = await call("setup", { lang });
  const untouched = state.text === example().text && state.base.text === state.text;
  const sameURLs = showsExampleURLs();
  remember("lang", lang);
  dismiss();
  update({ lang, setup });
  if (untouched) update({ text: example().text, base: example().base });
  if (sameURLs) update({ urls: example().urls });
}
