import CameraControls from 'camera-controls';
import * as THREE from 'three';

CameraControls.install({ THREE });
const radians = THREE.MathUtils.degToRad;

/** camera-controls as a follow camera, with the arm, the limits and the speeds of ours. */
export class Rival {
  constructor(camera, blocking, settings, smoothTime) {
    this.settings = settings;
    this.controls = Object.assign(new CameraControls(camera), {
      smoothTime,
      minDistance: settings['orbit_shape.min_length'],
      maxDistance: settings['orbit_shape.max_length'],
      minPolarAngle: radians(90 + settings['orbit.min_pitch']),
      maxPolarAngle: radians(90 + settings['orbit.max_pitch']),
    });
    this.distance = settings['arm.length'];
    this.controls.rotateTo(0, radians(90 + settings['orbit.pitch']), false);
    this.controls.dollyTo(this.distance, false);
    this.controls.colliderMeshes = [blocking];
  }

  /** It measures the near plane, where its rays start, only when the zoom changes. */
  resize() {
    this.controls.camera.zoom = 0.999;
  }

  update({ feet, respawned }, { mouse, stick, wheel }, dt) {
    const { controls, settings } = this;
    const [tilt, deadZone] = [Math.hypot(...stick), settings['orbit.dead_zone']];
    const stickTurn = tilt > deadZone ? (((Math.min(tilt, 1) - deadZone) / (1 - deadZone)) * settings['orbit.stick_speed'] * dt) / tilt : 0;
    const [right, down] = mouse.map((pixels, axis) => radians(pixels * settings['orbit.mouse_speed'] + stick[axis] * stickTurn));
    controls.rotate(-right, -down, true);
    if (wheel !== 0) {
      this.distance = THREE.MathUtils.clamp(this.distance * Math.exp(-0.12 * wheel), controls.minDistance, controls.maxDistance);
      const colliders = controls.colliderMeshes.splice(0); // or a wall would shorten the arm for good
      controls.dollyTo(this.distance, true);
      controls.colliderMeshes = colliders;
    }
    controls.moveTo(feet.x, feet.y + settings['arm.offset'][1], feet.z, !respawned);
    controls.update(dt);
  }
}
