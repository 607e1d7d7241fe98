// The two hosts of the page: the real binary's server, and a plain file server with the built site.
// HOST=site chooses the second. HEDGEROW names another binary, and SITE another folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = process.env.HEDGEROW ?? fileURLToPath(new URL("../../target/debug/hedgerow", import.meta.url));
export const SITE = process.env.SITE ?? fileURLToPath(new URL("../../target/dist/site", import.meta.url));
export const IS_SITE = process.env.HOST === "site";
/** Leaves out what repeats another size or the other host. */
export const IS_BRIEF = process.env.BRIEF === "1";

const SUB_PATH = "/our%20class/games/";
/** Only those without which no browser shows a page. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Server {
  home = mkdtempSync(join(tmpdir(), "hedgerow-"));
  options = [];

  get #environment() {
    return { ...process.env, HEDGEROW_HOME: this.home };
  }

  /** A second start takes the same port, as a user's would. */
  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    this.process = spawn(BINARY, ["web", "--port", port, "--no-open", ...this.options], {
      env: this.#environment,
      stdio: ["ignore", "pipe", "ignore"],
    });
    [this.address] = await once(createInterface(this.process.stdout), "line");
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Runs a command on the same store. */
  run(args, input = "") {
    return execFileSync(BINARY, args, { env: this.#environment, input, encoding: "utf8", stdio: "pipe" });
  }
}

/** Its commands run on a store of the binary's, from which the browser gets a backup. */
export class Site extends Server {
  folder = SITE;
  /** The path of each file that has been served. */
  served = [];
  /** Paths that it pretends not to have. */
  missing = /^$/;

  async start() {
    this.files = createServer(async ({ url }, response) => {
      const { pathname } = new URL(url, "http://localhost");
      const path = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || "index.html");
      const body =
        path && !this.missing.test(path) && (await readFile(join(this.folder, path)).catch(() => null));
      if (!body) return response.writeHead(404).end();
      this.served.push(path);
      response
        .writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(body);
    });
    await once(this.files.listen(this.address ? new URL(this.address).port : 0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.files.address().port}${SUB_PATH}`;
  }

  async kill() {
    this.files?.close();
    this.files?.closeAllConnections();
  }

  /** With the games that nobody has begun, which a user's backup leaves out. */
  backup() {
    const begin =
      "import sqlite3, sys; sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2])";
    const statement = "UPDATE games SET stage = 'playing' WHERE stage = 'new'";
    execFileSync("python3", ["-c", begin, join(this.home, "hedgerow.sqlite"), statement]);
    const path = join(mkdtempSync(join(this.home, "backup-")), "backup.json");
    this.run(["backup", path]);
    return readFileSync(path, "utf8");
  }
}

export const Host = IS_SITE ? Site : Server;
