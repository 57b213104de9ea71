// The server's JSON API, and the calls that are the page's own.

export type Severity = "error" | "warning" | "info";
export type Access = "all" | "part" | "none";
export type Span = { start: number; end: number };
export type Edit = Span & { text: string };

export interface Result {
  url: string;
  agent: string;
  dialect: string;
  allowed: boolean;
  line: number;
  rule: string;
  reason: string;
}

export interface Explanation extends Result {
  group_line: number;
  group: string;
  lost: { line: number; rule: string; why: string }[];
}

export interface Finding {
  line: number;
  check: string;
  severity: Severity;
  message: string;
  url: string;
  span?: Span;
  remedy?: string;
  fix?: { safe: boolean; edits: Edit[] };
}

/** What one pair of an old and a new line does to some robots. `url` is an example, and the lists may be cut short. */
export interface Effect {
  url: string;
  agents: string[];
  agent_count: number;
  urls: string[];
  url_count: number;
  was_allowed: boolean;
  allowed: boolean;
  old_line: number;
  new_line: number;
}

export interface Robot {
  agent: string;
  operator: string;
  purposes: string[];
  may_ignore: boolean;
}

export interface Loaded {
  name: string;
  text: string;
  base64?: string;
  notes: string[];
}

export interface Setup {
  messages: Record<string, string>;
  checks: { name: string; explanation: string }[];
  fields: string[];
  purposes: string[];
  robots: Robot[];
  main_agents: string[];
  max_urls: number;
  file?: Loaded;
  draft_id: string;
}

interface Answers {
  check: { results: Result[] };
  explain: Explanation;
  lint: { findings: Finding[]; omitted: number };
  changes: { effects: Effect[]; undecided: string[]; omitted: number };
  overview: { access: Record<string, Access>; sitemaps: string[] };
  load: Loaded;
  urls: { urls: string[]; notes: string[] };
  setup: Setup;
}

/** The server did not answer at all. */
export class Unreachable extends Error {}

/** Calls the API. A refusal is thrown, with the server's message. */
export async function call<Name extends keyof Answers>(name: Name, request: object): Promise<Answers[Name]> {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch((cause) => {
    throw new Unreachable("the server does not answer", { cause });
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
