// Prints a solution of each puzzle in a file, using the module that `cargo xtask bench wasm` builds.
import { readFileSync } from "node:fs";

const [module, puzzles] = process.argv.slice(2).map((path) => readFileSync(path));
const engine = (await WebAssembly.instantiate(module)).instance.exports;
// Any call may move the memory, so the buffer is looked up each time.
const buffer = () => new Uint8Array(engine.memory.buffer, engine.address(), engine.length());
engine.resize(puzzles.length);
buffer().set(puzzles);
engine.answer();
process.stdout.write(buffer());
