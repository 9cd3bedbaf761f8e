/** The reader's preferences. Where a browser blocks storage, a choice lasts for one page. */

/** @param {string} name */
export function stored(name) {
  try {
    return localStorage.getItem(`clfmetrics-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function store(name, value) {
  try {
    localStorage.setItem(`clfmetrics-${name}`, value);
  } catch {
    // Blocked, or full.
  }
}
