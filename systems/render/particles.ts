import type { EntityId } from "bitecs";
import { nextBetween, nextFloat, pick } from "../../components/random";
import { add, each, get, type ViewWorld } from "../../components/view/component";
import { type Burst, Emitter, type Flight, Fountain, Particle } from "../../components/view/emitter";
import type { Point } from "../../components/geometry";
import type { Texture } from "../../components/view/sprite";
import { Child, isShown } from "../../components/view/transform";
import { type Placing, setTexture, setVisible, spawnEntity, spawnGroup, spawnSprite, transformOf } from "./entities";
import type { Scene } from "./scene";

/** The most particles that one emitter's bursts have in the air. */
const MOST_PARTICLES = 120;
const USUAL_LIFE_MS = 700;

/** Particles that live over and over, such as smoke or rain. Under reduced motion they are a still picture. */
export interface Stream<S extends Scene = Scene> {
  count: number;
  lifeMs: number;
  texture?: Texture;
  /** A particle's age at the start. They are spread evenly unless this says otherwise. */
  start?(index: number): number;
  fly: Flight<S>;
}

/** Makes a layer for bursts. */
export function spawnEmitter(scene: Scene, parent: EntityId, at?: Placing): EntityId {
  return add(scene, spawnGroup(scene, parent, at), Emitter, { particles: [], fly: null, lifeMs: 0, lives: 0 });
}

function spawnParticle(scene: Scene, emitter: EntityId, texture: Texture | null = null, start = 0): EntityId {
  const { particles } = get(scene, emitter, Emitter);
  const index = particles.length;
  const row = { emitter, index, age: start, start, round: 0, burst: null, x: 0, y: 0, speedX: 0, speedY: 0, spin: 0 };
  particles.push(add(scene, spawnSprite(scene, emitter, texture), Particle, row));
  return particles[index];
}

/** Makes an emitter of a stream. It costs nothing while it is hidden. */
export function spawnStream<S extends Scene>(scene: S, parent: EntityId, stream: Stream<S>, at?: Placing): EntityId {
  const { count, lifeMs, texture, start, fly } = stream;
  const emitter = spawnEmitter(scene, parent, at);
  Object.assign(get(scene, emitter, Emitter), { fly, lifeMs });
  for (let index = 0; index < count; index++) spawnParticle(scene, emitter, texture, start?.(index) ?? index / count);
  return emitter;
}

/** Has a burst come again and again, and returns the entity whose {@link Fountain} says where and how often. */
export function spawnFountain(
  scene: Scene,
  { x, y }: Point,
  shape: Burst,
  everyMs: number,
  emitter = scene.emitter,
): EntityId {
  return add(scene, spawnEntity(scene, emitter), Fountain, { x, y, burst: shape, everyMs, waitedMs: 0 });
}

/** Throws some particles: half as many on a thrifty stage, and none under reduced motion. */
export function burst(scene: Scene, at: Point, shape: Burst, emitter = scene.emitter): void {
  if (scene.isStill()) return;
  const { random } = scene;
  const { textures, angle = -90, spread = 360, spin = 0 } = shape;
  const { particles } = get(scene, emitter, Emitter);
  const count = Math.ceil(shape.count * (scene.isThrifty() ? 0.5 : 1));
  for (let index = 0, thrown = 0; thrown < count && index < MOST_PARTICLES; index++) {
    const entity = particles[index] ?? spawnParticle(scene, emitter);
    const particle = get(scene, entity, Particle);
    if (particle.burst) continue;
    const heading = ((angle + ((thrown++ + nextFloat(random)) / count - 0.5) * spread) * Math.PI) / 180;
    const speed = shape.speed * nextBetween(random, 0.45, 1);
    particle.burst = shape;
    particle.age = 0;
    particle.x = at.x;
    particle.y = at.y;
    particle.speedX = Math.cos(heading) * speed;
    particle.speedY = Math.sin(heading) * speed;
    particle.spin = nextBetween(random, -spin, spin) * Math.PI * 2;
    setTexture(scene, entity, pick(random, textures));
    // Another kind of burst may have left it faded.
    transformOf(scene, entity).alpha = 1;
  }
}

function flyInArc(scene: ViewWorld, entity: EntityId, { x, y, speedX, speedY, spin, age, burst }: Particle): void {
  const transform = transformOf(scene, entity);
  const seconds = (age * (burst?.lifeMs ?? USUAL_LIFE_MS)) / 1000;
  transform.x = x + speedX * seconds;
  transform.y = y + (speedY + ((burst?.gravity ?? 0) * seconds) / 2) * seconds;
  transform.rotation = spin * seconds;
  transform.scaleX = transform.scaleY = 1 + ((burst?.grow ?? 1) - 1) * age;
  transform.alpha = 3 * (1 - age);
}

function moveThrown(scene: Scene, entity: EntityId, particle: Particle): void {
  const { burst } = particle;
  if (!burst) return;
  particle.age += scene.elapsedMs / (burst.lifeMs ?? USUAL_LIFE_MS);
  const isAlive = particle.age < 1 && !scene.isStill();
  setVisible(scene, entity, isAlive);
  if (isAlive) (burst.fly ?? flyInArc)(scene, entity, particle);
  else particle.burst = null;
}

function moveParticles(scene: Scene, entity: EntityId, emitter: Emitter): void {
  const { particles, fly } = emitter;
  if (fly) emitter.lives += scene.idleMs / emitter.lifeMs;
  if (fly && !isShown(transformOf(scene, entity))) return;
  for (let at = 0; at < particles.length; at++) {
    const particle = get(scene, particles[at], Particle);
    if (fly) {
      particle.round = Math.floor(emitter.lives + particle.start);
      particle.age = emitter.lives + particle.start - particle.round;
      fly(scene, particles[at], particle);
    } else moveThrown(scene, particles[at], particle);
  }
}

function spout(scene: Scene, entity: EntityId, fountain: Fountain): void {
  fountain.waitedMs += scene.idleMs;
  if (fountain.waitedMs < fountain.everyMs) return;
  fountain.waitedMs = 0;
  burst(scene, fountain, fountain.burst, get(scene, entity, Child).parent);
}

/** Lets each fountain that is due throw its burst, and moves every particle on. */
export function particleSystem(scene: Scene): void {
  each(scene, Fountain, spout);
  each(scene, Emitter, moveParticles);
}
