import { gettext } from "../language.js";
import { Refusal } from "../sync/api.js";

const TIMEOUT_MS = 30_000;

/**
 * @template T
 * @param {string} url
 * @param {Record<string, FormDataEntryValue>} fields
 * @param {AbortSignal} [cancelled]
 * @returns {Promise<T>}
 */
export async function post(url, fields, cancelled) {
  const token = /** @type {HTMLInputElement} */ (
    document.querySelector("[name=csrfmiddlewaretoken]")
  );
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set(token.name, token.value);
  const response = await fetch(url, {
    method: "POST",
    body: form,
    signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(cancelled ? [cancelled] : [])]),
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const signedOut = response.redirected || response.status === 403;
  const fallback = signedOut
    ? gettext(
        "Your sign-in has ended. Sign in again and come back: the draft is kept in this browser.",
      )
    : gettext("The server answered %(status)s.", { status: response.status });
  throw new Refusal(response.status, body?.detail ?? fallback);
}
