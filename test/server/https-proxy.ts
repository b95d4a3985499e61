import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { tempFolder } from "../support/clew.ts";
import { visitor } from "./support.ts";

/** It is never looked up: clients connect to the loopback address and ask for it by name. */
export const SITE_NAME = "games.test";

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** HAProxy, which ends TLS and deals requests to the instances in turn. Its `x-instance` header says which answered. */
export async function httpsProxy(port: number, instancePorts: number[]) {
  const cwd = tempFolder();
  const certify = `req -x509 -newkey rsa:2048 -nodes -days 1 -keyout site.pem.key -out site.pem -subj /CN=${SITE_NAME}`;
  const names = `subjectAltName=DNS:${SITE_NAME},IP:127.0.0.1`;
  execFileSync("openssl", [...certify.split(" "), "-addext", names], { cwd, stdio: "pipe" });
  writeFileSync(
    join(cwd, "haproxy.cfg"),
    `global
      maxconn 100
    listen arcade
      bind 127.0.0.1:${port} ssl crt site.pem
      mode http
      timeout connect 30s
      timeout client 30s
      timeout server 30s
      balance roundrobin
      option httpchk GET /api/health
      # A kept connection to an instance that has just been killed would fail, where a new one is sent elsewhere.
      option http-server-close
      option redispatch 1
      option forwardfor
      http-request set-header X-Forwarded-Proto https
      http-response set-header X-Instance %s
      ${instancePorts.map((each) => `server ${each} 127.0.0.1:${each} check inter 10s`).join("\n")}\n`,
  );
  // Debian keeps it off an ordinary user's PATH.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("haproxy", ["-q", "-db", "-f", "haproxy.cfg"], { cwd, env, stdio: "inherit" });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child, "spawn");

  const certificate = join(cwd, "site.pem");
  const tls = { ca: readFileSync(certificate), servername: SITE_NAME };
  const visitorAt = (localAddress: string) =>
    visitor(port, { host: `${SITE_NAME}:${port}` }, (options) => request({ ...options, ...tls, localAddress }));
  await vi.waitFor(async () => expect((await visitorAt("127.0.0.1").call("GET", "health")).status).toBe(200), 30_000);
  return { certificate, visitorAt };
}
