// A PostgreSQL of one test's own, on a Unix socket in a scratch folder.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Debian keeps the server's programs off the path. */
const DEBIAN = "/usr/lib/postgresql";
const program = (name) => (existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).map((version) => join(DEBIAN, version, "bin", name)).findLast(existsSync) ?? name;

/** Gives its URL, and what stops it. */
export function postgres() {
  const [folder, isRoot] = [mkdtempSync(join(tmpdir(), "quizcast-")), process.getuid() === 0];
  // It refuses to run as root.
  if (isRoot) execFileSync("chown", ["nobody", folder]);
  const run = (name, ...args) => execFileSync(isRoot ? "runuser" : "env", [...(isRoot ? ["-u", "nobody", "--"] : []), program(name), ...args],
    { cwd: folder, env: { ...process.env, PGDATA: join(folder, "data"), PGPORT: "5432" }, stdio: "ignore" });
  run("initdb", ..."-U quizcast -A trust --no-locale --no-sync -E UTF8".split(" "));
  run("pg_ctl", "start", "-w", "-l", "log", "-o", `-c listen_addresses= -k ${folder}`);
  const stop = () => {
    run("pg_ctl", "stop", "-m", "immediate");
    rmSync(folder, { recursive: true, force: true });
  };
  return { url: `postgres:///postgres?user=quizcast&host=${folder}`, stop };
}
