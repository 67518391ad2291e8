/** Keeps the screen on. Over plain HTTP there is no wake lock, and this does nothing. */
export function keepAwake() {
  const request = () => {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };
  // The lock is dropped whenever the page is hidden.
  document.addEventListener("visibilitychange", request);
  // Safari grants it only after a tap.
  addEventListener("pointerup", request, { once: true });
  request();
}
