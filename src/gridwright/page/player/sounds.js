/** Short tones, made on the spot. */

const TUNES = { enter: [660], erase: [392], wrong: [233, 196], solved: [523, 659, 784, 1047] };
const BEAT = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {import("./player.js").Player} player
 * @param {keyof typeof TUNES} name
 */
export function sound(player, name) {
  if (!player.state.settings.sounds) return;
  // Waking the sound card can take longer than a frame, so the move is painted first.
  requestAnimationFrame(() => setTimeout(() => play(TUNES[name])));
}

/** @param {number[]} pitches */
function play(pitches) {
  audio ??= new AudioContext();
  for (const [n, frequency] of pitches.entries()) {
    const start = audio.currentTime + n * BEAT;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * BEAT);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * BEAT);
  }
}
