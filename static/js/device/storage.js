// Versioned records in localStorage. Blocked or corrupt storage reads as empty.

const FORMAT = 1;

/** @param {string} name @returns {Record<string, unknown>} */
export function readRecord(name) {
  try {
    const record = JSON.parse(localStorage.getItem(`joinme.${name}`) ?? "{}");
    return record.v === FORMAT ? record : {};
  } catch {
    return {};
  }
}

/** @param {string} name @param {object | null} record Null removes it. */
export function writeRecord(name, record) {
  try {
    if (record) localStorage.setItem(`joinme.${name}`, JSON.stringify({ ...record, v: FORMAT }));
    else localStorage.removeItem(`joinme.${name}`);
  } catch {
    // Play goes on; the record lasts as long as the page does.
  }
}
