// The phase that the room last told of, with its countdown pinned to this device's monotonic clock.

/** @import { ServerMessage } from "../protocol.js" */
/** @typedef {Extract<ServerMessage, { type: "lobby" | "question" | "scoreboard" | "finished" }>} PhaseMessage */
/**
 * A phase's `id` stays the same when it is sent again.
 * @typedef {PhaseMessage & { id: string, clock: Countdown | null }} Phase
 */

export class Countdown {
  /** @param {number} ms @param {boolean} paused */
  constructor(ms, paused) {
    this.ms = ms;
    this.paused = paused;
    this.since = performance.now();
  }

  get left() {
    return this.leftAt(performance.now());
  }

  /** @param {number} moment */
  leftAt(moment) {
    return this.paused ? this.ms : Math.max(0, this.ms - (moment - this.since));
  }

  /** Rounded up, so that 0 means that time is up. */
  get seconds() {
    return Math.ceil(this.left / 1000);
  }

  get running() {
    return !this.paused && this.left > 0;
  }
}

/** The phase that a message announces, if it does. @param {ServerMessage} message @returns {Phase | null} */
export function phaseOf(message) {
  switch (message.type) {
    case "lobby":
      return { ...message, id: `lobby ${message.round}`, clock: null };
    case "finished":
      // One who came after the end, or a game with no rounds, has no result to show.
      return { ...message, you: message.you?.review.length || message.work ? message.you : undefined, id: `finished ${message.first_round}`, clock: null };
    case "question":
    case "scoreboard": {
      const ms = message.type === "question" ? message.remaining_ms : message.next_in_ms;
      const clock = ms === null ? null : new Countdown(ms, message.paused);
      return { ...message, id: `${message.type} ${message.round}`, clock };
    }
    default:
      return null;
  }
}
