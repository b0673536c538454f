/** The page's one way to the service. Only this module knows which transport is in use. */

import { transport } from "#page/backend/http.js";

export { ServiceError } from "#page/backend/transport.js";

/** @import { Operations } from "#page/backend/messages.js" */
/** @import { Options } from "#page/backend/transport.js" */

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
