// The player's settings as storage has them now. Only Python changes them.
export function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("farkle:settings")) ?? {};
  } catch {
    return {}; // Storage is blocked or damaged.
  }
}
