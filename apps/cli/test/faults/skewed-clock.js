// Preloaded into the real `rookery start`, so that days can pass in a test. It changes nothing but the club's clock.
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const { systemClock } = await import("@rookery/club");
  let skew = Number(process.env.CLOCK_SKEW);
  systemClock.now = () => Date.now() + skew;
  const { at } = systemClock;
  /** Each sets its alarm anew, for when the clock has been put forward. */
  const alarms = new Set();
  systemClock.at = (time, callback) => {
    let clear;
    const cancel = () => {
      alarms.delete(set);
      clear();
    };
    function set() {
      clear?.();
      clear = at(time - skew, () => {
        cancel();
        callback();
      });
    }
    alarms.add(set);
    set();
    return cancel;
  };
  process.on("message", (message) => {
    skew = message;
    for (const set of alarms) set();
    process.send("skewed");
  });
  process.channel.unref();
}
