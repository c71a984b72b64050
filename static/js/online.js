// What online play needs that Python cannot do here: signing, encrypting and drawing a QR code.
// The build bundles this with its imports, and the page loads it when there is a game.
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { encode } from "uqr";

const STRETCH = { name: "PBKDF2", hash: "SHA-256", iterations: 600000 };
const IV_BYTES = 12;

const utf8 = (text) => new TextEncoder().encode(text);
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export const publicKey = (secret) => getPublicKey(fromHex(secret));

// A hash is signed as the content of an event that is never published.
const statement = (digest) => ({ kind: 1, created_at: 0, tags: [], content: digest });

export const sign = (secret, digest) => finalizeEvent(statement(digest), fromHex(secret)).sig;

export function verify(pubkey, digest, sig) {
  const event = { ...statement(digest), pubkey, sig };
  return verifyEvent({ ...event, id: getEventHash(event) });
}

// A game's tag is public, so deriving it is made slow enough that codes cannot be guessed from it.
export async function seedFor(code) {
  const material = await crypto.subtle.importKey("raw", utf8(code), "PBKDF2", false, ["deriveBits"]);
  const stretch = { ...STRETCH, salt: utf8("farkle board") };
  return toHex(new Uint8Array(await crypto.subtle.deriveBits(stretch, material, 256)));
}

async function crypt(way, seed, iv, author, bytes) {
  const material = await crypto.subtle.digest("SHA-256", utf8(`key ${seed}`));
  const key = await crypto.subtle.importKey("raw", material, "AES-GCM", false, [way]);
  // With the author as additional data, nobody can pass off another's message as their own.
  const cipher = { name: "AES-GCM", iv, additionalData: utf8(author) };
  return new Uint8Array(await crypto.subtle[way](cipher, key, bytes));
}

export async function seal(seed, secret, text, draft) {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const content = toBase64([...iv, ...(await crypt("encrypt", seed, iv, publicKey(secret), utf8(text)))]);
  return JSON.stringify(finalizeEvent({ ...JSON.parse(draft), content }, fromHex(secret)));
}

export async function open(seed, json) {
  try {
    const event = JSON.parse(json);
    if (!verifyEvent(event)) return undefined;
    const bytes = fromBase64(event.content);
    const text = await crypt("decrypt", seed, bytes.slice(0, IV_BYTES), event.pubkey, bytes.slice(IV_BYTES));
    return [event.pubkey, new TextDecoder().decode(text)];
  } catch {
    return undefined;
  }
}

export function setBadge(count) {
  navigator.setAppBadge?.(count).catch(() => {});
}

// WebSockets by address, which report as report(what, url, frame).
export function sockets(report) {
  const connections = new Map();

  function close(url) {
    const socket = connections.get(url);
    connections.delete(url);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  function connect(url) {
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

  return { open: connect, send, close };
}

export function qrImage(text) {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${squares.join("")}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
