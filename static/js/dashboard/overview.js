import { byId, setShown } from "../screens/dom.js";
import { poll } from "./poll.js";

const EVERY_MS = 4000;

poll(location.pathname, EVERY_MS, async (answer) => {
  const page = new DOMParser().parseFromString((await answer?.text()) ?? "", "text/html");
  const figures = page.getElementById("figures");
  setShown(byId("stale"), !figures);
  if (figures && !figures.isEqualNode(byId("figures"))) byId("figures").replaceWith(figures);
});
