// What a room's page has of the teacher's home, if they came from there: the way back, their quizzes, and the marks.

/** @import { Command } from "../protocol.js" */
/** @import { ListedQuiz, Room, Setup } from "../staff/api.js" */
/** @import { TeachersRoom } from "./room.js" */
import { code, root } from "../lib/address.js";
import { language, t } from "../lib/language.js";
import { redraw } from "../lib/page.js";
import { Refused, ask, downloadReport } from "../staff/api.js";
import { borrowKey, keepTeacherKey, teacherKey } from "../staff/keyring.js";

export const HOME = new URL("teach", root).href;

export class Library {
  /** @type {ListedQuiz[]} */
  quizzes = [];
  isBusy = false;

  /** @param {TeachersRoom} room */
  constructor(room) {
    this.room = room;
    if (!teacherKey()) {
      borrowKey("", (key) => {
        keepTeacherKey(key);
        redraw();
      });
    }
  }

  get isOpen() {
    return teacherKey() !== "";
  }

  list() {
    if (this.isOpen) void this.attempt(async () => (this.quizzes = await ask("GET", "quizzes")));
  }

  /** @param {string} id @param {Setup} setup @param {(last: Command) => void} begin */
  async play(id, setup, begin) {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.attempt(async () => {
      /** @type {Command[]} */
      const commands = await ask("POST", `quizzes/${id}/draw`, setup);
      commands.slice(0, -1).forEach((command) => this.room.send(command));
      begin(commands[commands.length - 1]);
    });
    this.isBusy = false;
  }

  /** @param {(game: import("../staff/api.js").Game) => unknown} use */
  withGame(use) {
    void this.attempt(async () => {
      /** @type {Room[]} */
      const rooms = await ask("GET", "rooms");
      const game = rooms.find((room) => room.code === code)?.game;
      if (game) await use(game);
      else this.room.hint = t("not-your-room-here");
    });
  }

  downloadMarks() {
    this.withGame((game) => downloadReport(game, "xlsx", language));
  }

  showResults() {
    this.withGame(({ id }) => location.assign(`${HOME}#/game/${id}`));
  }

  /** @param {() => Promise<unknown>} work */
  async attempt(work) {
    await work().catch((error) => {
      if (!(error instanceof Refused)) throw error;
      this.room.hint = error.words();
    });
    redraw();
  }
}
