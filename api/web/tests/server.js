// The real server, with a database of its own for each test file.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

const binaryDir = mkdtempSync(join(tmpdir(), "valyum-binary-"));
const dataDir = mkdtempSync(join(tmpdir(), "valyum-data-"));
const binary = process.env.TEST_BINARY ?? join(binaryDir, "valyum");
if (!process.env.TEST_BINARY) execFileSync("go", ["build", "-o", binary, "valyum/cmd/valyum"]);

export const runValyum = (...args) => execFileSync(binary, [...args, "--data-dir", dataDir], { encoding: "utf8" });

/** Makes the running database refuse writes, or take them again. */
export function setReadOnly(isReadOnly) {
  const [, , , port, socketDir] = readFileSync(join(dataDir, "postgres", "postmaster.pid"), "utf8").split("\n");
  const commands = ["-c", `alter system set default_transaction_read_only = ${isReadOnly}`, "-c", "select pg_reload_conf()"];
  execFileSync("psql", ["-X", "-h", socketDir, "-p", port, "-U", "valyum", "postgres", ...commands]);
}

/** Writes a file for a flag, and returns its path. */
export function settingsFile(name, text) {
  writeFileSync(join(binaryDir, name), text);
  return join(binaryDir, name);
}

export const server = {
  url: "http://127.0.0.1:0",
  /** For what must know the address before the start: starting once is how to be given a free port. */
  async reserveUrl() {
    await this.start();
    await this.stop();
    return this.url;
  },
  async start(...extraFlags) {
    const flags = [
      "--listen",
      new URL(this.url).host,
      "--data-dir",
      dataDir,
      "--rate-limit",
      "off",
      "--push-contact",
      "mailto:host@example.org",
      "--log-level",
      "warn",
      ...extraFlags,
    ];
    this.process = spawn(binary, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    this.exited = once(this.process, "exit");
    const [firstOutput] = await Promise.race([once(this.process.stdout, "data"), this.exited]);
    this.url = String(firstOutput).match(/http:\S+/)[0];
    this.process.stdout.resume();
  },
  async stop() {
    this.process.kill("SIGINT");
    await this.exited;
  },
};

after(async () => {
  await server.stop();
  for (const folder of [binaryDir, dataDir]) rmSync(folder, { recursive: true });
});

export async function api(token, method, path, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  assert(response.ok, `${method} ${path}: ${response.status}`);
  return response.status === 204 ? null : response.json();
}
