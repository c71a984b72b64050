// What online play needs that Python cannot do here: signing, encrypting and drawing a QR code.
// The build bundles this with its imports, and the page loads it when Online is opened.
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { encode } from "uqr";

const STRETCH = { name: "PBKDF2", hash: "SHA-256", iterations: 600000 };
const KEPT_FOR_SECONDS = 2 * 24 * 3600;
const IV_BYTES = 12;

const utf8 = (text) => new TextEncoder().encode(text);
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export const publicKey = (secret) => getPublicKey(fromHex(secret));

// A lasting key vouches for a game's key by signing an event that is never published.
const voucher = (key) => ({ kind: 1, created_at: 0, tags: [], content: `farkle seat ${key}` });

export const vouch = (secret, key) => finalizeEvent(voucher(key), fromHex(secret)).sig;

export function vouched(pubkey, key, sig) {
  const event = { ...voucher(key), pubkey, sig };
  return verifyEvent({ ...event, id: getEventHash(event) });
}

// The tag is public, so deriving it is made slow enough that codes cannot be guessed from it.
export async function enterRoom(code, kind) {
  const { subtle } = crypto;
  const material = await subtle.importKey("raw", utf8(code), "PBKDF2", false, ["deriveBits"]);
  const stretch = { ...STRETCH, salt: utf8("farkle board") };
  const seed = new Uint8Array(await subtle.deriveBits(stretch, material, 256));
  const derive = async (use) =>
    new Uint8Array(await subtle.digest("SHA-256", utf8(`${use} ${toHex(seed)}`)));
  const tag = toHex(await derive("tag"));
  const uses = ["encrypt", "decrypt"];
  const key = await subtle.importKey("raw", await derive("key"), "AES-GCM", false, uses);
  // With the author as additional data, nobody can pass off another's message as their own.
  const cipher = (iv, author) => ({ name: "AES-GCM", iv, additionalData: utf8(author) });

  async function seal(secret, text, created_at) {
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    const sealed = await subtle.encrypt(cipher(iv, publicKey(secret)), key, utf8(text));
    const content = toBase64([...iv, ...new Uint8Array(sealed)]);
    const tags = [["d", tag], ["expiration", String(created_at + KEPT_FOR_SECONDS)]];
    return JSON.stringify(finalizeEvent({ kind, created_at, tags, content }, fromHex(secret)));
  }

  async function open(json) {
    try {
      const event = JSON.parse(json);
      const ours = event.kind === kind && event.tags[0][0] === "d" && event.tags[0][1] === tag;
      if (!ours || !verifyEvent(event)) return undefined;
      const bytes = fromBase64(event.content);
      const iv = bytes.slice(0, IV_BYTES);
      const text = await subtle.decrypt(cipher(iv, event.pubkey), key, bytes.slice(IV_BYTES));
      return [event.pubkey, new TextDecoder().decode(text)];
    } catch {
      return undefined;
    }
  }

  return { tag, seal, open };
}

// WebSockets by address, which report as report(what, url, frame).
export function sockets(report) {
  const connections = new Map();

  function close(url) {
    const socket = connections.get(url);
    connections.delete(url);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  function open(url) {
    close(url);
    try {
      const socket = new WebSocket(url);
      socket.onopen = () => report("opened", url, "");
      socket.onclose = () => report("closed", url, "");
      socket.onmessage = ({ data }) => typeof data === "string" && report("heard", url, data);
      connections.set(url, socket);
    } catch {
      report("closed", url, "");
    }
  }

  function send(url, frame) {
    const socket = connections.get(url);
    if (socket?.readyState === WebSocket.OPEN) socket.send(frame);
  }

  return { open, send, close };
}

export function qrImage(text) {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${squares.join("")}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
