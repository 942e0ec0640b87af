// Runs other people's servers (hosts and browser drivers) for the length of a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program, waits until it answers on `port`, and returns a function that ends it and its children. */
export async function startServer(port, program, args) {
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"], detached: true });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
  };

  for (let tries = 0; tries < 300 && child.exitCode === null; tries++) {
    if (await fetch(`http://127.0.0.1:${port}/status`).catch(() => null)) return stop;
    await sleep(100);
  }
  await stop();
  throw new Error(`${program} did not start:\n${log}`);
}
