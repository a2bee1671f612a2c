// @ts-check
/** Calls to the server. */
import { say, word } from "./words.js";

/** A call that was refused or never arrived, with the cause in the page's language. */
export class CallError extends Error {
  /** The status of the reply; 0 if there was none. */
  status = 0;
}

/** @type {(route: string, options?: RequestInit) => Promise<Response>} */
export async function request(route, options) {
  const response = await fetch(`api/${route}`, options).catch(() => {
    throw new CallError(word("error.offline"));
  });
  if (!response.ok) {
    // A proxy's refusal, for one, names no cause.
    const { error } = await response.json().catch(() => ({}));
    const refusal = new CallError(error ? say(error) : word("error.offline"));
    throw Object.assign(refusal, { status: response.status });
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

/**
 * Follows work that the server does in the background, with one call at a time.
 * @template T
 */
export class Follower {
  /** @type {{subject: string, result: T | null, done: boolean}} */
  #latest = { subject: "", result: null, done: false };
  #busy = false;

  /**
   * @param {string} route
   * @param {() => {subject: string, wanted: boolean, body?: object}} ask What the page would show now.
   * @param {(error?: unknown) => void} changed Called after each answer.
   * @param {() => void} [left] Called when unfinished work is no longer wanted.
   */
  constructor(route, ask, changed, left = () => {}) {
    this.route = route;
    this.ask = ask;
    this.changed = changed;
    this.left = left;
  }

  /** @type {() => {result: T | null, done: boolean}} What is known of the present subject. */
  now() {
    return this.#latest.subject === this.ask().subject
      ? this.#latest
      : { result: null, done: false };
  }

  /** @type {() => void} Lets work that has ended or failed be asked for again. */
  reopen() {
    this.#latest.done = false;
  }

  /** @type {() => Promise<void>} Asks until the work is done or not wanted. */
  async follow() {
    if (this.#busy || !this.ask().wanted || this.now().done) {
      return;
    }
    this.#busy = true;
    for (let seen = 0; this.ask().wanted && !this.now().done; ) {
      const { subject, body } = this.ask();
      const shown = this.now().result;
      try {
        /** @type {{count: number, result: T | null, done: boolean}} */
        const news = await post(this.route, { ...body, seen });
        seen = news.count;
        this.#latest = { subject, result: news.result ?? shown, done: news.done };
        this.changed();
      } catch (error) {
        this.#latest = { subject, result: shown, done: true };
        this.changed(error);
      }
    }
    this.#busy = false;
    if (!this.now().done) {
      this.left();
    }
  }
}
