// Where players join, as an address and a QR code. Neither holds anything of the host's.

/** @import { Connection } from "./connection.js" */
import { menu } from "../ui/controls.js";
import { html, svg } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { Region } from "./screen.js";

/** A laptop may change networks, so the server is asked again this often. */
const REFRESH_MS = 5000;

/** The white that the standard asks for around a code, in dots. */
const QUIET_ZONE = 4;

/** Hosts at which each computer finds only itself. */
const OWN_HOST = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export class JoiningAddress {
  element = html("section", { class: "address" });
  #region = new Region(this.element);
  #askedAt = -Infinity;
  #chosen = "";
  /** @type {{addresses: string[], address: string, dots: string[]} | undefined} */
  #found;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  show() {
    if (performance.now() - this.#askedAt > REFRESH_MS) this.#find().catch(() => {});
    const found = this.#found;
    if (!found) return;
    const choose = (/** @type {string} */ address) => {
      [this.#chosen, this.#askedAt] = [address, -Infinity];
      this.show();
    };
    /** @type {[string, string][]} */
    const options = found.addresses.map((address) => [address, new URL(address).hostname]);
    this.#region.show(found, () => [
      html("h2", {}, say("host-join-at")),
      qrCode(found.dots),
      html("p", { class: "url" }, found.address.replace("http://", "")),
      options.length === 0 && html("p", { class: "note" }, say("host-only-here")),
      options.length > 1 && menu(say("host-network"), options, found.address, choose),
    ]);
  }

  async #find() {
    this.#askedAt = performance.now();
    const here = new URL("join", location.href).href;
    /** @type {string[]} */
    const bases = OWN_HOST.test(location.hostname) ? await (await fetch("addresses.json")).json() : [here];
    const addresses = bases.map((base) => new URL("join", base).href);
    const address = addresses.find((each) => each === this.#chosen) ?? addresses[0] ?? here;
    const isKnown = this.#found?.address === address;
    const dots = (isKnown && this.#found?.dots) || (await this.connection.ask("host_code", { address }));
    this.#found = { addresses, address, dots };
    this.show();
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const picture = { class: "qr", viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, role: "img" };
  return svg("svg", { ...picture, "aria-label": say("host-qr") }, svg("path", { d: runs.join("") }));
}
