// A browser withholds these from a page that comes over plain HTTP, as one from a classroom's own server does.

import { sha256 } from "@noble/hashes/sha2.js";
import { v4 } from "uuid";

if (!isSecureContext) {
  const digest = async (_algorithm: "SHA-256", bytes: Uint8Array) => sha256(bytes).buffer;
  const randomUUID = () => v4({ random: crypto.getRandomValues(new Uint8Array(16)) });
  Object.assign(crypto, { randomUUID, subtle: { digest } });
}
