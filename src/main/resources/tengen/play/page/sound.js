// @ts-check
/** The click of a stone on wood, made from two fading tones. */

/** The stone's own snap and the board's knock: hertz, loudness and seconds. */
const TONES = [
  [1900, 0.1, 0.025],
  [420, 0.25, 0.07],
];

/** @type {AudioContext | undefined} */
let audio;

/** @type {() => void} */
export function knock() {
  // Before the first gesture a browser holds sounds back, and would play them all later.
  if (navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  audio ??= new AudioContext();
  for (const [frequency, loudness, seconds] of TONES) {
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, audio.currentTime);
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + seconds);
  }
}
