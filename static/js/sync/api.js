import { gettext } from "../language.js";

const TIMEOUT_MS = 15_000;

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * @template T
 * @param {string} url
 * @param {{method?: string, headers?: Record<string, string>, body?: string}} [request]
 * @returns {Promise<T>}
 */
export async function getJson(url, request = {}) {
  const response = await fetch(url, {
    ...request,
    headers: { Accept: "application/json", ...request.headers },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  const body = await response.json().catch(() => ({}));
  throw new Refusal(
    response.status,
    body.detail ?? gettext("The server answered %(status)s.", { status: response.status }),
  );
}

/**
 * What to tell a solver about a request that failed.
 * @param {unknown} error
 */
export function explain(error) {
  return error instanceof Refusal
    ? error.message
    : gettext("The server cannot be reached at the moment.");
}

/** Read afresh each time, since signing in again changes it. */
export function csrfToken() {
  return /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "";
}

/**
 * A request that changes something.
 * @template T
 * @param {"POST" | "DELETE"} method
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export function send(method, url, body = {}) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  return getJson(url, { method, headers, body: JSON.stringify(body) });
}

/**
 * A browser may never retry an import that failed, so a module is first fetched into its cache.
 * @param {string} url
 */
export async function getText(url) {
  const response = await fetch(url, { priority: "low" });
  if (!response.ok) throw new Error(`${url} is not there`);
  return response.text();
}
