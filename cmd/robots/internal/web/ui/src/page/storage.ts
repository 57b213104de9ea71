// A browser may forbid storage, or run out of it. The page then works without.

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`robots.${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/** Reports whether the value was stored. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`robots.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
