/** Requests to Gridwright's own server. */

/** A failure whose message is fit to show. Status 0 says that the server did not answer. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @typedef {{ signal?: AbortSignal, keepalive?: boolean }} Options */

/**
 * Sends a Blob as it is and any other body as JSON, and gives the response if it is a success.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Options} [options]
 */
export async function send(method, path, body, options = {}) {
  const raw = body instanceof Blob;
  const response = await fetch(path, {
    ...options,
    method,
    headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
    body: raw ? body : JSON.stringify(body),
  }).catch((error) => {
    if (options.signal?.aborted) throw error;
    throw new RequestError("Gridwright is not answering. Start it with: gridwright play", 0);
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new RequestError(error ?? `The server answered ${response.status}.`, response.status);
}

/**
 * The same, for an answer in JSON.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, options) {
  const response = await send(method, path, body, options);
  return response.status === 204 ? null : response.json();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
