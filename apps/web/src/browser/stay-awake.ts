function lock(): void {
  navigator.wakeLock?.request().catch(() => {});
}

/** Keeps the screen on. A browser lets go of the lock whenever the page is hidden, and has none without HTTPS. */
export function stayAwake(): void {
  document.addEventListener("visibilitychange", lock);
  lock();
}
