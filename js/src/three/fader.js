const slots = 32; // instances of one mesh that may fade at once: as many as a camera lists

/** Fades meshes by lending them copies of their materials, which other meshes may share. */
export class Fader {
  #loans = []; // kept after a fade, so that its shaders are not compiled again

  /** Asks, for this frame, that an object or one instance of it keep a share of its opacity. */
  fade(object, share, instance = -1) {
    if (object.material) {
      let loan = this.#loans.find(({ mesh }) => mesh === object);
      if (!loan) this.#loans.push((loan = { mesh: object, share: 1, instances: new Float32Array(2 * slots).fill(-1), used: 0, pairs: [] }));
      if (instance < 0) loan.share = Math.min(loan.share, share);
      else loan.instances.set([instance, share], 2 * loan.used++);
    }
    if (instance < 0) for (const child of object.children) if (!child.isCamera) this.fade(child, share);
  }

  /** Shows what was asked for, and puts the rest back. */
  finish() {
    const mostKept = 64;
    for (let i = this.#loans.length - 1; i >= 0; i--) {
      const loan = this.#loans[i];
      if (loan.share < 1 || loan.used > 0) lend(loan);
      else if (i < this.#loans.length - mostKept) drop(this.#loans.splice(i, 1)[0]);
      else takeBack(loan);
      loan.share = 1;
      loan.used = 0;
    }
  }

  dispose() {
    this.#loans.splice(0).forEach(drop);
  }
}

function lend(loan) {
  const { mesh, share, instances } = loan;
  if (mesh.material !== loan.lent) { // a fade begins, or the game has changed the material
    const own = [mesh.material].flat();
    if (own.length !== loan.pairs.length || own.some((material, i) => material !== loan.pairs[i].own)) {
      drop(loan);
      loan.pairs = own.map((material) => ({ own: material, copy: new material.constructor() }));
    }
    for (const pair of loan.pairs) imitate(pair, mesh.isInstancedMesh && instances);
    loan.own = mesh.material;
    mesh.material = loan.lent = Array.isArray(loan.own) ? loan.pairs.map(({ copy }) => copy) : loan.pairs[0].copy;
  }
  instances.fill(-1, 2 * loan.used);
  for (const { own, copy } of loan.pairs) {
    if (copy.transparent !== (own.transparent || share < 1)) Object.assign(copy, { transparent: !copy.transparent, needsUpdate: true });
    copy.opacity = own.opacity * share;
    copy.alphaTest = own.alphaTest * Math.max(share, 1e-3);
    copy.colorWrite = own.colorWrite && share > 0;
    copy.depthWrite = own.depthWrite && share > 0;
  }
}

function takeBack(loan) {
  if (loan.lent && loan.mesh.material === loan.lent) loan.mesh.material = loan.own;
  loan.lent = undefined;
}

function drop(loan) {
  takeBack(loan);
  for (const { copy } of loan.pairs) copy.dispose();
}

/** Shares a material's colours, maps and uniforms with its copy. Instances have one material, so they fade by a stipple. */
function imitate({ own, copy }, instances) {
  for (const key of Object.keys(own)) if (!/^(uuid|version|_listeners|is[A-Z].*)$/.test(key)) copy[key] = own[key];
  copy.needsUpdate = true;
  if (!instances) return;
  copy.customProgramCacheKey = () => `qcam ${own.customProgramCacheKey()}`;
  copy.onBeforeCompile = (shader, renderer) => {
    own.onBeforeCompile(shader, renderer);
    const main = /void\s+main\s*\(\s*\)\s*{/;
    shader.uniforms.qcamFades = { value: instances };
    shader.vertexShader = shader.vertexShader.replace(main, `uniform vec2 qcamFades[${slots}]; varying float qcamShare; $& qcamShare = 1.;
      for (int i = 0; i < ${slots}; i++) if (qcamFades[i].x == float(gl_InstanceID)) qcamShare = qcamFades[i].y;`);
    shader.fragmentShader = shader.fragmentShader.replace(main, 'varying float qcamShare; $& if (qcamShare < .999 * fract(dot(gl_FragCoord.xy, vec2(.7549, .5698)))) discard;');
  };
}
