import { fail } from './link.js';

let ours; // compiled once

/** Starts an instance of the module, and returns its exports. */
export async function instantiate(wasm) {
  const module = await (wasm === undefined ? compileOurs() : compile(wasm));
  // All that Go's runtime needs of a system. Any other call succeeds, and does nothing.
  const system = {
    fd_prestat_get: () => 8, // there are no files
    random_get: (at, count) => (crypto.getRandomValues(new Uint8Array(exports.memory.buffer, at >>> 0, count)), 0),
    clock_time_get: (_id, _precision, at) => (new DataView(exports.memory.buffer).setBigUint64(at >>> 0, BigInt(Math.round(performance.now() * 1e6) + 1), true), 0),
    proc_exit: () => fail('the module has stopped; it may be out of memory'),
  };
  const imports = { wasi_snapshot_preview1: new Proxy(system, { get: (known, name) => known[name] ?? (() => 0) }) };
  const { exports } = await WebAssembly.instantiate(module, imports);
  if (!exports.newCamera) fail('wasm is not the module of this package');
  exports._initialize();
  return exports;
}

function compileOurs() {
  // Before version 8, Vite's server moves this file away from the module.
  const url = new URL('./qcam.wasm', import.meta.url).href.replace('/.vite/deps/qcam.wasm', '/qcam/qcam.wasm');
  return (ours ??= compile(url).catch((error) => {
    ours = undefined;
    throw error;
  }));
}

async function compile(wasm) {
  const named = typeof wasm === 'string' || wasm instanceof URL;
  try {
    return await WebAssembly.compile(named ? await read(String(wasm)) : wasm);
  } catch (error) {
    return fail(`wasm must be the URL or the bytes of qcam.wasm${named ? `, not ${wasm}` : ''}: ${error.message}`);
  }
}

async function read(url) {
  const files = url.startsWith('file:') && globalThis.process?.getBuiltinModule?.('fs');
  if (files) return files.promises.readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
