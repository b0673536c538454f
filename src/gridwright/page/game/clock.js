/** Time spent playing. It reads the monotonic clock, so setting the date does not move it. */

/** A longer gap between readings means that the machine slept. */
const LONGEST_GAP = 5;

export class Clock {
  #seconds = 0;
  #running = false;
  #read = performance.now();

  /** Must be read every second or so while it runs. */
  get seconds() {
    const now = performance.now();
    const gap = (now - this.#read) / 1000;
    this.#read = now;
    if (this.#running && gap < LONGEST_GAP) this.#seconds += gap;
    return this.#seconds;
  }

  set seconds(seconds) {
    this.#read = performance.now();
    this.#seconds = seconds;
  }

  /** @param {boolean} running */
  run(running) {
    this.#seconds = this.seconds;
    this.#running = running;
  }
}

/** @param {number} seconds */
export function formatTime(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
