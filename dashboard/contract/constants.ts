/** The part of the contract that is shipped to the browser, so it imports nothing. */
export const API_ROOT = '/api/v1';
/** Requests that use the cookie and change something carry `SignedIn.csrfToken` in this header. */
export const CSRF_HEADER = 'x-csrf-token';
export const EVENT_STREAM = 'text/event-stream';
export const ROOT_NODE = 'group:home';
export const MAX_IMAGES = 4;
export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];
export const MAX_LISTED_MESSAGES = 10_000;
