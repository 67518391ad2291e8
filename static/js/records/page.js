// The little that the record, friends, board and challenge pages need beyond their forms.

import { copyFrom } from "../device/clipboard.js";

const TICK_MS = 15_000;

for (const holder of document.querySelectorAll("[data-copies]")) offerCopying(holder);
const countdown = document.getElementById("countdown");
if (countdown) countDown(countdown);

/** Over plain HTTP a browser cannot share. @param {Element} holder */
function offerCopying(holder) {
  const field = /** @type {HTMLInputElement} */ (holder.firstElementChild);
  const said = /** @type {HTMLElement} */ (holder.nextElementSibling);
  field.onfocus = () => field.select();
  holder.querySelector("[data-copy]")?.addEventListener("click", async () => {
    said.textContent = (await copyFrom(field)) ? "Copied." : "It is selected: copy it.";
  });
  const share = holder.querySelector("[data-share]");
  share?.toggleAttribute("hidden", navigator.share === undefined);
  share?.addEventListener("click", () => navigator.share({ text: field.value }).catch(() => {}));
}

/** From the server's figure, since the device's date may be wrong. @param {HTMLElement} shown */
function countDown(shown) {
  const endsAt = Date.now() + Number(shown.dataset.seconds) * 1000;
  setInterval(() => {
    const minutes = Math.floor((endsAt - Date.now()) / 60_000) + 1;
    if (minutes <= 0) location.assign(location.href);
    else shown.textContent = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  }, TICK_MS);
}
