/** The page's one way to the service. Another transport takes the place of this import. */

import { transport } from "./http.js";

export { ServiceError } from "./transport.js";

/** @import { Operations } from "./messages.js" */
/** @import { Options } from "./transport.js" */

/**
 * Fails with a ServiceError, or with the signal's reason once that is aborted.
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"]} request
 * @param {Options} [options]
 * @returns {Promise<Operations[Name]["reply"]>}
 */
export const call = (name, request, options = {}) => transport.call(name, request, options);

/**
 * What an `<img>` can load an entry's thumbnail from.
 * @param {Operations["thumbnail"]["request"]} request
 */
export const thumbnailAddress = (request) => transport.addressOf("thumbnail", request);
