let ours; // compiled once

/** Starts an instance of the module, and returns its exports. */
export async function instantiate(wasm) {
  const module = await (wasm === undefined ? compileOurs() : compile(wasm));
  const bytes = (at, count) => new Uint8Array(exports.memory.buffer, at >>> 0, count);
  const data = () => new DataView(exports.memory.buffer);
  const nothing = (count, size) => (bytes(count, 4).fill(0), bytes(size, 4).fill(0), 0);
  // All that Go's runtime asks of a system. Any other call is told "bad file".
  const system = {
    args_sizes_get: nothing,
    environ_sizes_get: nothing,
    sched_yield: () => 0,
    poll_oneoff: (_in, _out, _count, done) => (bytes(done, 4).fill(0), 0),
    random_get: (at, count) => (crypto.getRandomValues(bytes(at, count)), 0),
    clock_time_get: (_id, _precision, at) => (data().setBigUint64(at >>> 0, BigInt(Math.round(performance.now() * 1e6) + 1), true), 0),
    proc_exit() {
      throw new Error('qcam: the module has stopped; it may be out of memory');
    },
  };
  const imports = { wasi_snapshot_preview1: new Proxy(system, { get: (known, name) => known[name] ?? (() => 8) }) };
  const { exports } = await WebAssembly.instantiate(module, imports);
  if (!exports.newCamera) throw new Error('qcam: wasm is not the module of this package');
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
  } catch (cause) {
    throw new Error(`qcam: wasm must be the URL or the bytes of qcam.wasm${named ? `, not ${wasm}` : ''}: ${cause.message}`, { cause });
  }
}

async function read(url) {
  const files = url.startsWith('file:') && globalThis.process?.getBuiltinModule?.('fs');
  if (files) return files.promises.readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
