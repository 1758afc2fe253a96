import { execFile } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./loopback.js";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

export interface Postgres {
  /** The address of the server, to which a database's name is added. */
  readonly url: string;
  /** Ends the server as a crash would, and starts it again. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

function findPrograms(): string {
  const debian = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).map((name) => join(DEBIAN_VERSIONS, name, "bin"))
    : [];
  const folder = [...(process.env.PATH ?? "").split(delimiter), ...debian].find((each) =>
    existsSync(join(each, "initdb")),
  );
  if (!folder) throw new Error("PostgreSQL is missing. Install it, so that initdb and pg_ctl are on the PATH.");
  return folder;
}

/** Starts a throwaway server on a loopback port. */
export async function startPostgres(): Promise<Postgres> {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), "rookery-postgres-"));
  const asRoot = process.getuid?.() === 0;
  // PostgreSQL refuses to run as root, so then the folder is handed to its own user.
  if (asRoot) chmodSync(folder, 0o777);
  async function run(program: string, ...options: string[]): Promise<void> {
    const [file = "", ...rest] = [...(asRoot ? ["runuser", "-u", "postgres", "--"] : []), join(programs, program)];
    await promisify(execFile)(file, [...rest, "-D", join(folder, "data"), ...options], { cwd: folder });
  }

  const port = await freePort();
  const serving = ["-l", join(folder, "log"), "-o", `-h 127.0.0.1 -p ${port} -k '' -c fsync=off -c jit=off`];
  await run("initdb", "--username=rookery", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  await run("pg_ctl", "start", ...serving);
  return {
    url: `postgres://rookery@127.0.0.1:${port}`,
    restart: () => run("pg_ctl", "restart", "--mode=immediate", ...serving),
    async stop(): Promise<void> {
      await run("pg_ctl", "stop", "--mode=immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
