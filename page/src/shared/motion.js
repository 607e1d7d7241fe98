// Where each actor of a field is while it glides from cell to cell.

/** @import { Spot } from "../messages" */

import { prefersStillness } from "./dom.js";

/**
 * @typedef {object} Actor
 * @property {string} id
 * @property {Spot} at
 * @property {string} sprite
 * @property {number} glide milliseconds to reach a new cell
 * @property {number} [delay] milliseconds before it sets off, and before a new sprite shows
 * @property {boolean} [isMirrored]
 * @property {boolean} [hops]
 * @property {number} [leavesAfter] milliseconds after which it is no longer drawn
 */

/** @typedef {{ actor: Actor, from: Spot, start: number, oldSprite: string }} Glide */

export class Motion {
  /** @type {Map<string, Glide>} */
  #glides = new Map();

  /**
   * @param {Actor[]} actors
   * @param {boolean} isCut whether to place them at once
   */
  update(actors, isCut) {
    const [now, before] = [performance.now(), this.#glides];
    if (isCut || prefersStillness()) before.clear();
    this.#glides = new Map(
      actors.map((actor) => {
        const old = before.get(actor.id);
        if (!old) return [actor.id, { actor, from: actor.at, start: -Infinity, oldSprite: actor.sprite }];
        const isStill = old.actor.at.x === actor.at.x && old.actor.at.y === actor.at.y;
        if (isStill && old.actor.leavesAfter === actor.leavesAfter) return [actor.id, { ...old, actor }];
        const start = now + (actor.delay ?? 0);
        return [actor.id, { actor, from: poseOf(old, now), start, oldSprite: old.actor.sprite }];
      }),
    );
  }

  /** @param {number} now */
  poses(now) {
    const glides = [...this.#glides.values()];
    const present = glides.filter(
      ({ actor, start }) => now <= start + (actor.leavesAfter ?? Infinity) || actor.leavesAfter === undefined,
    );
    return present.map((glide) => poseOf(glide, now));
  }

  /** @param {number} now */
  isMoving(now) {
    for (const { actor, start } of this.#glides.values()) {
      if (now <= start + Math.max(actor.glide, actor.leavesAfter ?? 0)) return true;
    }
    return false;
  }
}

/**
 * @param {Glide} glide
 * @param {number} now
 */
function poseOf({ actor, from, start, oldSprite }, now) {
  const done = Math.max(0, Math.min(1, (now - start) / actor.glide));
  return {
    id: actor.id,
    x: from.x + (actor.at.x - from.x) * done,
    y: from.y + (actor.at.y - from.y) * done,
    lift: actor.hops ? Math.sin(done * Math.PI) * 0.1 : 0,
    sprite: actor.delay !== undefined && done < 1 ? oldSprite : actor.sprite,
    isMirrored: actor.isMirrored ?? false,
  };
}
