import type { GameEvent } from '../../../sim/events.ts';
import { TICKS_PER_MOVE } from '../../../sim/math/time.ts';
import { distance, fromTriple, scale, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import { MissileType } from '../../../sim/world/types.ts';
import { ownSeat } from '../../own-seat.ts';
import type { Frame } from '../../presenter.ts';
import { rowOf, vectorAt } from '../../whereabouts.ts';
import { Blasts } from '../effects/blasts.ts';
import type { Bubbles } from '../effects/bubbles.ts';
import type { Pulse } from '../effects/pulse.ts';
import { ScreenFlash } from '../effects/screen-flash.ts';
import { Wrecks } from '../effects/wrecks.ts';
import { createPlacement } from '../ships/placement.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { Bodies, createBody, velocityAt } from './bodies.ts';
import { HeavyGuns } from './heavy-guns.ts';
import { Hits } from './hits.ts';
import { drawHugeExplosion } from './huge-explosions.ts';
import { drawIonCannons } from './ion-cannons.ts';
import { gunColour } from './ordnance.ts';
import type { Shake } from './shake.ts';
import { type ModelOf, placeShip } from './ships.ts';

type Explosion = Extract<GameEvent, { event: 'explosion' }>;
type HullBurst = Extract<GameEvent, { event: 'fireball' | 'parts-burst' }>;

/** The shares of a ship's speed that its flames and its wreck keep. Ours linger, for the pilot who made the kill. */
const CARRIED = { flames: 0.35, wreck: 0.5 };
const ORIGINAL_CARRIED = { flames: 1, wreck: 1 };
/** A blast within so many of its radii shakes the view and lights it up. */
const FELT_RADII = 8;
/** A ship smaller than this on the screen leaves no wreck. */
const WRECK_PIXELS = 5;
/** A hull has dozens of blasts, so each has only the particles of one this small on the screen. */
const HULL_BURST_PIXELS = 14;
/** A hull's last blast is smaller than the ship, so that the halves are seen to part. */
const SPLIT = { fireRadii: 0.33, ringRadii: 6, ringTicks: 300 };
const FETCH_RING = { radius: 2500, ticks: 60 };
const MISSILE_BLAST_RADIUS = 450;
const TORPEDO_BLAST_RADIUS = 2600;
const SHAKE = { shield: 0.25, hull: 0.6, collision: 1.2, blast: 1.5 };
const HULL_RED: Colour = [1, 0.08, 0.03];
const SHIELD_BLUE: Colour = [0.1, 0.4, 1];
const BLAST_WHITE: Colour = [1, 0.8, 0.6];
const HAVOC_VIOLET: Colour = [0.7, 0.4, 1.4];

const pod = createBody();
const lastSeen = createPlacement();

function perTick(perMove: ReadonlyTriple, share: number): Vec3 {
  return scale(vec3(), fromTriple(perMove), share / TICKS_PER_MOVE);
}

/** Turns what the simulation reports into fire, sparks and jolts. */
export class SpaceEffects {
  private readonly hits: Hits;
  private readonly heavyGuns: HeavyGuns;
  private readonly blasts: Blasts;
  private readonly wrecks: Wrecks;
  private readonly flash: ScreenFlash;

  constructor(
    private readonly tools: SceneTools,
    bubbles: Bubbles,
    private readonly shake: Shake,
    private readonly modelOf: ModelOf,
  ) {
    this.hits = new Hits(tools, bubbles);
    this.heavyGuns = new HeavyGuns(tools);
    this.blasts = new Blasts(tools);
    this.wrecks = new Wrecks(tools);
    this.flash = new ScreenFlash(tools.scope);
  }

  clear(): void {
    this.hits.clear();
    this.heavyGuns.clear();
    this.blasts.clear();
    this.wrecks.clear();
    this.flash.stop();
  }

  present(event: GameEvent, frame: Frame, bodies: Bodies): void {
    const { tick } = event;
    const afterMove = tick >= frame.current.tick;
    const felt = 'object' in event && event.object === ownSeat();
    const inside = felt && frame.viewpoint.inCockpit;
    this.heavyGuns.present(event);
    switch (event.event) {
      case 'shot':
        this.hits.fire(
          bodies,
          event.object,
          tick,
          fromTriple(event.position),
          afterMove,
          // In a deathmatch only the snapshot says whose side the ship is on for this seat.
          gunColour(event.gunType, bodies.objects.side[rowOf(bodies.objects, event.object)] ?? event.side),
        );
        break;
      case 'shield-hit':
        this.hits.strikeShield(bodies, event.object, tick, fromTriple(event.position), afterMove, !inside);
        if (felt) this.shake.add(SHAKE.shield);
        if (inside && !this.tools.stage.quality.original) this.flash.start(SHIELD_BLUE, 0.2);
        break;
      case 'hull-hit':
        this.hits.strikeHull(bodies, event.object, tick, fromTriple(event.position));
        if (felt) this.shake.add(SHAKE.hull);
        if (inside) this.flash.start(HULL_RED, 0.35);
        break;
      case 'collision':
        this.hits.strikeHull(bodies, event.object, tick, fromTriple(event.position));
        if (felt || event.other === ownSeat()) this.shake.add(SHAKE.collision);
        break;
      case 'explosion':
        this.explode(event, bodies);
        break;
      case 'fireball':
      case 'parts-burst':
        this.burstOnHull(event, bodies);
        break;
      case 'missile-exploded': {
        const position = fromTriple(event.position);
        const pixels = this.pixelsOf(position, MISSILE_BLAST_RADIUS, bodies);
        this.blasts.explode('burst', tick, position, vec3(), MISSILE_BLAST_RADIUS, pixels);
        break;
      }
      case 'torpedo-hit': {
        const position = fromTriple(event.position);
        const pixels = this.pixelsOf(position, TORPEDO_BLAST_RADIUS, bodies);
        this.blasts.explode('burst', tick, position, vec3(), TORPEDO_BLAST_RADIUS, pixels);
        break;
      }
      case 'nova-beam':
        if (felt) this.shake.add(SHAKE.blast * event.charge);
        break;
      case 'shockwave': {
        const colour = event.type === MissileType.havoc ? HAVOC_VIOLET : SHIELD_BLUE;
        this.blasts.shockwave(tick, fromTriple(event.position), vec3(), event.radius, event.ticks, colour);
        break;
      }
      case 'pod-fetched':
        this.blasts.shockwave(
          tick,
          fromTriple(event.position),
          vec3(),
          FETCH_RING.radius,
          FETCH_RING.ticks,
          SHIELD_BLUE,
        );
        break;
      case 'eject-flash':
        if (!bodies.read(pod, event.object)) break;
        // A quarter of a move's velocity, taken each tick, keeps the flash abreast of the ship.
        this.blasts.ejectCharge(
          tick,
          fromTriple(event.position),
          pod.orientation,
          fromTriple(event.velocity),
        );
        if (felt) this.shake.stop();
        break;
    }
  }

  /** Measured from the player too, because a seek reports its events before it moves the camera. */
  private pixelsOf(position: Vec3, radius: number, bodies: Bodies): number {
    const { camera } = this.tools.stage;
    const fromPlayer = distance(position, vectorAt(vec3(), bodies.before.objects.position, 0));
    return radius / (Math.min(distance(position, camera.position), fromPlayer) * camera.pixel);
  }

  private burstOnHull(event: HullBurst, bodies: Bodies): void {
    const { tick, object, radius } = event;
    const { objects } = bodies.before;
    const row = rowOf(objects, object);
    if (row < 0) return;
    const position = fromTriple(event.position);
    const pixels = this.pixelsOf(position, radius, bodies);
    const velocity = velocityAt(vec3(), objects.velocity, row);
    this.blasts.explode('burst', tick, position, velocity, radius, Math.min(pixels, HULL_BURST_PIXELS));
    this.feelBlast(position, radius);
    const model = this.modelOf(objects.type[row]);
    if (event.event === 'fireball' || !model || pixels < WRECK_PIXELS) return;
    placeShip(lastSeen, new Bodies(bodies.before, bodies.before, 1), row, model);
    this.wrecks.add(model, lastSeen, velocity, tick, event);
  }

  private feelBlast(position: Vec3, radius: number): void {
    const nearness = 1 - distance(position, this.tools.stage.camera.position) / (radius * FELT_RADII);
    if (nearness <= 0) return;
    this.shake.atLeast(SHAKE.blast * nearness);
    this.flash.start(BLAST_WHITE, 0.4 * nearness);
  }

  private explode(
    { tick, object, type, style, radius, velocity, position: where, leavesWreck }: Explosion,
    bodies: Bodies,
  ): void {
    const position = fromTriple(where);
    const pixels = this.pixelsOf(position, radius, bodies);
    const carried = this.tools.stage.quality.original ? ORIGINAL_CARRIED : CARRIED;
    const drift = perTick(velocity, carried.flames);
    this.blasts.explode(
      style,
      tick,
      position,
      drift,
      leavesWreck ? radius * SPLIT.fireRadii : radius,
      pixels,
    );
    this.feelBlast(position, radius);
    if (leavesWreck) {
      this.blasts.shockwave(tick, position, drift, radius * SPLIT.ringRadii, SPLIT.ringTicks, BLAST_WHITE);
      return;
    }
    const model = this.modelOf(type);
    const row = rowOf(bodies.before.objects, object);
    if (!model || row < 0 || pixels < WRECK_PIXELS) return;
    placeShip(lastSeen, new Bodies(bodies.before, bodies.before, 1), row, model);
    this.wrecks.add(model, lastSeen, perTick(velocity, carried.wreck), tick);
  }

  draw(frame: Frame, bodies: Bodies, pulse: Pulse, hiddenSlot: number): void {
    this.hits.draw(bodies, hiddenSlot);
    this.heavyGuns.draw(bodies);
    drawIonCannons(this.tools, bodies, pulse);
    for (const explosion of bodies.now.hugeExplosions ?? [])
      drawHugeExplosion(this.tools, explosion, this.flash, this.shake);
    this.blasts.draw();
    this.wrecks.draw(pulse);
    this.flash.draw(frame.elapsedTicks);
  }
}
