// Loads one of the engine's WebAssembly modules. crates/wasm describes the calls.

/** @typedef {{status: number, body: string}} Reply */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => void} resize
 * @property {() => number} address
 * @property {() => number} length
 * @property {() => number} answer
 */

/**
 * Resolves to a function that answers a request: the route, a line feed and the body.
 * @param {"quick" | "variant" | "slow"} name
 * @returns {Promise<(request: string) => Reply>}
 */
export async function loadModule(name) {
  const response = await fetch(new URL(`${name}.wasm`, import.meta.url));
  // Streaming would need the host to know the media type of WebAssembly.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const engine = /** @type {Exports} */ (instance.exports);
  // Any call may move the memory, so the buffer is looked up each time.
  const buffer = () => new Uint8Array(engine.memory.buffer, engine.address(), engine.length());
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    engine.resize(bytes.length);
    buffer().set(bytes);
    const status = engine.answer();
    return { status, body: new TextDecoder().decode(buffer()) };
  };
}
