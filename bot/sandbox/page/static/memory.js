// What survives a reload. It belongs to the tab, so two tabs can be two players.

export function recall(name) {
  try {
    return sessionStorage.getItem(name);
  } catch {
    return null; // The browser blocks storage.
  }
}

export function remember(name, value) {
  try {
    sessionStorage.setItem(name, value);
  } catch {
    // The page works without it, until a reload.
  }
}
