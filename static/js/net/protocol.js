// The socket's messages, as `solitaire/live/protocol.py` defines them.

/**
 * @typedef {"easy" | "medium" | "hard"} Level
 * @typedef {{ home: number[], columns: [number, number][] }} Sketch
 * @typedef {{ id: string, name: string, bot: Level | null, away: boolean, ready: boolean }} Player
 *
 * @typedef {object} Standing
 * @property {string} id
 * @property {string} name
 * @property {Level | null} bot
 * @property {number} place
 * @property {number} home
 * @property {number | null} finished_ms
 * @property {boolean} stopped
 * @property {Sketch | null} table
 * @property {boolean} ghost
 *
 * @typedef {object} Race
 * @property {string} id
 * @property {number} draw
 * @property {number | null} limit_ms
 * @property {boolean} replayed
 * @property {number} clock_ms
 * @property {string | null} paused_by
 * @property {"all_done" | "time_up" | "host_ended" | "host_left" | "abandoned" | "moderator" | "first_home" | "all_stuck" | null} ended
 * @property {Standing[]} standings
 * @property {string[]} winners
 * @property {{ number: number, player: string | null, ends_ms: number, first: number } | null} turn
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {number} version
 * @property {"lobby" | "briefing" | "dealing" | "racing" | "finished"} phase
 * @property {string | null} host
 * @property {boolean} locked
 * @property {{ draw: number, minutes: number, difficulty: Level | "any", turns: boolean }} settings
 * @property {Player[]} players
 * @property {string[]} waiting_for
 * @property {boolean} can_deal
 * @property {boolean} can_replay
 * @property {Race | null} race
 * @property {boolean} open_to_friends
 * @property {{ title: string, page: string, is_practice: boolean } | null} booking
 * @property {{ races: number, wins: { name: string, count: number }[] } | null} evening
 *
 * @typedef {{ race: string, draw: number, deal: string[], actions: string[], at_ms: number }} Seat
 * @typedef {"winnable" | "unwinnable" | "lost" | "unknown" | "unavailable"} Verdict
 * @typedef {{ type: "hint", race: string, count: number, verdict: Verdict, line: string[] }} Hint
 * @typedef {{ type: "notice", id: string, text: string }} Notice
 * @typedef {{ type: "error", code: string, message: string, about: string | null }} Refusal
 *
 * @typedef {{ type: "snapshot", protocol: number, you: string | null, room: Room, seat: Seat | null }
 *   | { type: "room", room: Room }
 *   | { type: "ack", race: string, count: number }
 *   | { type: "pong", version: number }
 *   | Hint | Notice | Refusal} Incoming
 *
 * @typedef {{ type: string } & Record<string, unknown>} Outgoing
 * @typedef {(message: Outgoing) => boolean} Send False if there is no connection.
 */

export const PROTOCOL = 1;
/** An error just before this close code says why reconnecting will not help. */
export const CLOSE_REFUSED = 4001;
export const MOST_ACTIONS_PER_MESSAGE = 300;
