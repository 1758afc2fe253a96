import { find } from "../dom.js";

/** Each is a few notes: the pitch in hertz, and how many seconds it rings. They are made here, so nothing is downloaded. */
const SOUNDS = {
  move: [[330, 0.06]],
  capture: [
    [220, 0.05],
    [160, 0.09],
  ],
  check: [
    [330, 0.05],
    [660, 0.12],
  ],
  start: [
    [440, 0.12],
    [660, 0.25],
  ],
  offer: [[550, 0.2]],
  lowTime: [
    [880, 0.09],
    [880, 0.09],
    [880, 0.09],
  ],
  end: [
    [660, 0.12],
    [550, 0.12],
    [440, 0.35],
  ],
} as const;

const VOLUME = 0.35;
const MUTED = "rookery-muted";

let audio: AudioContext | undefined;
let isMuted = false;

export function playSound(name: keyof typeof SOUNDS): void {
  if (isMuted || audio?.state !== "running") return;
  let at = audio.currentTime;
  for (const [frequency, seconds] of SOUNDS[name]) {
    const [note, fade] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    fade.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + seconds);
    note.connect(fade).connect(audio.destination);
    note.start(at);
    at += seconds;
    note.stop(at);
  }
}

/** A browser that blocks storage throws at any use of it. The choice then lasts for this visit. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function enableSounds(): void {
  const button = find("#sound");
  withStorage((storage) => {
    isMuted = storage.getItem(MUTED) === "true";
  });
  button?.setAttribute("aria-pressed", String(!isMuted));
  button?.addEventListener("click", () => {
    isMuted = !isMuted;
    button.setAttribute("aria-pressed", String(!isMuted));
    withStorage((storage) => storage.setItem(MUTED, String(isMuted)));
    playSound("move");
  });
  // Browsers stay silent until the page has been touched.
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => {
      audio ??= new AudioContext();
      if (audio.state !== "running") void audio.resume();
    });
  }
}
