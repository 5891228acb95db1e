// Runs every test in one process, so that they share one browser.

import { after } from "node:test";
import { browser } from "./support/browser.js";
import "./serving.js";
import "./game.js";
import "./connection.js";
import "./seats.js";
import "./text.js";
import "./teacher.js";
import "./packs.js";
import "./school.js";
import "./library.js";
import "./editor.js";
import "./markbook.js";
import "./work.js";
import "./class.js";
import "./fairness.js";
import "./standings.js";
import "./life.js";
import "./reveals.js";
import "./marking.js";
import "./languages.js";
import "./direction.js";
import "./keyboards.js";
import "./kinds.js";
import "./drafts.js";
import "./rich.js";
import "./pictures.js";
import "./pseudo.js";

after(() => browser.close());
