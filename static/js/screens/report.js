import { byId, dialogById, setText } from "./dom.js";
import { toast } from "./messages.js";
import { isolated } from "./wording.js";

/** Asks why, and sends it to the moderators. @param {{ id: string, name: string }} player */
export function report({ id, name }) {
  const form = /** @type {HTMLFormElement} */ (byId("report-form"));
  form.reset();
  setText(byId("report-title"), `Report ${isolated(name)}`);
  setText(byId("report-error"), "");
  form.onsubmit = async (event) => {
    event.preventDefault();
    const body = new FormData(form);
    body.set("player", id);
    try {
      const answer = await fetch(form.action, { method: "POST", body });
      const { message } = await answer.json();
      if (!answer.ok) return setText(byId("report-error"), message);
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      toast(message);
    } catch {
      setText(byId("report-error"), "It could not be sent. Try again in a moment.");
    }
  };
  dialogById("report").showModal();
}
