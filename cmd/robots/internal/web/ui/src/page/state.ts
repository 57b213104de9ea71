import type { Setup } from "./api";

/** What survives a reload. */
export interface Draft {
  text: string;
  /** The file as it was loaded: its text for the editor, and its bytes where they differ from that. */
  base: { name: string; text: string; base64?: string };
  urls: string[];
  agents: string[];
}

export interface State extends Draft {
  lang: string;
  setup: Setup;
  tab: string;
  chosen?: { url: string; agent: string };
}

/** The page's one state. Change it only through `update`, and replace values whole. */
export const state = {} as State;

const watchers: (() => void)[] = [];
let running = 0;

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

/**
 * Calls `run` now, and again whenever one of `keys` changes. Changes that come
 * during a run lead to one more, so fast typing builds up no queue.
 */
export function watch(keys: (keyof State)[], run: (state: State) => void | Promise<void>): void {
  let seen: State | undefined;
  let busy = false;
  const watcher = async () => {
    if (busy) return;
    busy = true;
    running++;
    try {
      while (!seen || keys.some((key) => seen?.[key] !== state[key])) {
        document.body.dataset.settled = "false";
        await run((seen = { ...state }));
      }
    } finally {
      busy = false;
      document.body.dataset.settled = String(--running === 0);
    }
  };
  watchers.push(watcher);
  void watcher();
}

export function currentDraft(): Draft {
  const { text, base, urls, agents } = state;
  return { text, base, urls, agents };
}

/** Returns the file for a request. Until it is edited, robots are asked about its very bytes. */
export function fileOf({ text, base }: Draft): { text: string } | { base64: string } {
  return base.base64 && text === base.text ? { base64: base.base64 } : { text };
}
