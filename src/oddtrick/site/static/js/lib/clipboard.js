/** Copying text, also over plain HTTP, where a browser withholds `navigator.clipboard`. */

/**
 * Returns whether it was copied. If not, it is left selected, for the player to copy.
 * @param {HTMLElement} holder a field, or an element whose text is to be copied
 */
export async function copyFrom(holder) {
  const field = holder instanceof HTMLInputElement ? holder : null;
  try {
    await navigator.clipboard.writeText(field?.value ?? holder.textContent ?? "");
    return true;
  } catch {
    if (field) field.select();
    else getSelection()?.selectAllChildren(holder);
    return document.execCommand("copy");
  }
}
