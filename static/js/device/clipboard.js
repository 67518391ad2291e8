/** Whether it was copied. If not, it is left selected. @param {HTMLInputElement} field */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP a browser has no clipboard, but the old command still works.
    field.select();
    return document.execCommand("copy");
  }
}
