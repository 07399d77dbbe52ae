const ending = /(?:-(fadeblock|fade|nocam|nocol|colonly|water)(?:\.\d+)?(?:_[^-]*)?|[_ ](fadeblock|fade|nocam|nocol|colonly)(?:\.\d+)?)$/i;
const byEnding = { fade: { role: 'fade' }, fadeblock: { role: 'both' }, nocam: { role: 'none' }, water: { role: 'water' }, nocol: { solid: false }, colonly: { drawn: false } };
const byProperty = new Map([['block', 'solid'], ['fade', 'fade'], ['both', 'both'], ['ignore', 'none'], ['water', 'water']]);
const isOff = (value) => /^(false|0)$/i.test(value);

/** Reads an object's own marks, as Quell reads a model's. GLTFLoader keeps the file's name in userData. */
export function marksOf({ name, userData }, warn) {
  const marks = { role: undefined, solid: true, drawn: true };
  for (let rest of [name, userData.name]) {
    for (let match; (match = ending.exec(rest)); rest = match.input.slice(0, match.index)) Object.assign(marks, byEnding[(match[1] ?? match[2]).toLowerCase()]);
  }
  if (typeof userData.camera === 'string' && userData.camera) {
    marks.role = byProperty.get(userData.camera.toLowerCase());
    if (!marks.role) warn(`userData.camera of "${name}" must be one of ${[...byProperty.keys()].join(', ')}`);
  }
  if (isOff(userData.solid)) marks.solid = false;
  if (isOff(userData.visible)) marks.drawn = false;
  return marks;
}
