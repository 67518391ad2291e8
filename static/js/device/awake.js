/**
 * Opens a room's socket, and keeps the device from sleeping on it.
 * @param {{ open: () => void, hurry: () => void }} socket
 */
export function stayConnected(socket) {
  addEventListener("online", () => socket.hurry());
  document.addEventListener("visibilitychange", () => socket.hurry());
  keepAwake();
  socket.open();
}

/** Over plain HTTP there is no wake lock, and this does nothing. */
function keepAwake() {
  const request = () => {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };
  // The lock is dropped whenever the page is hidden.
  document.addEventListener("visibilitychange", request);
  // Safari grants it only after a tap.
  addEventListener("pointerup", request, { once: true });
  request();
}
