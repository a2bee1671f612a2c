// @ts-check
/** Calls to the server. */
import { say, word } from "./words.js";

/** A call that was refused or never arrived, with the cause in the page's language. */
export class CallError extends Error {}

/** @type {(route: string, options?: RequestInit) => Promise<Response>} */
export async function request(route, options) {
  const response = await fetch(`api/${route}`, options).catch(() => {
    throw new CallError(word("error.offline"));
  });
  if (!response.ok) {
    throw new CallError(say((await response.json()).error));
  }
  return response;
}

/**
 * @template T
 * @param {string} route
 * @returns {Promise<T>}
 */
export async function get(route) {
  return (await request(route)).json();
}

/**
 * @template T
 * @param {string} route
 * @param {object} body A file goes as it is, and anything else as JSON.
 * @returns {Promise<T>}
 */
export async function post(route, body = {}) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  return (await request(route, { method: "POST", body: content })).json();
}
