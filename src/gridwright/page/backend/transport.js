/** What the client needs of whatever carries its messages. */

/** @typedef {keyof import("./messages.js").Operations} Name */

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] aborting it also stops the service's work
 * @property {boolean} [outlivesPage] deliver the request, if possible, though the page closes
 */

/**
 * @typedef {object} Transport
 * @property {(name: Name, request: object, options: Options) => Promise<any>} call
 * @property {(name: Name, request: object) => Promise<string>} addressOf a reply that is a file
 */

/** A failure whose message is fit to show. */
export class ServiceError extends Error {
  /**
   * @param {string} message
   * @param {"unreachable" | "not-found" | "refused" | "too-large" | "unavailable"} reason
   */
  constructor(message, reason) {
    super(message);
    this.reason = reason;
  }
}
