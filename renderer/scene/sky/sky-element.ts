import type { Sky } from '../../../sim/mission/types.ts';
import { Scope } from '../stage/scope.ts';

type Draw = () => void;

/** A part of the sky that a script can change in flight. The old one is drawn until the new one has loaded. */
export class SkyElement {
  private wanted: string | null = null;
  private shown: { scope: Scope; draw: Draw | null } | null = null;

  /** @param factsOf What the element depends on. It is made again when that changes. */
  constructor(
    private readonly parent: Scope,
    private readonly factsOf: (sky: Sky) => unknown[],
    private readonly make: (scope: Scope, sky: Sky) => Promise<Draw> | Draw | null,
  ) {}

  async follow(sky: Sky): Promise<void> {
    const wanted = JSON.stringify(this.factsOf(sky));
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    const scope = this.parent.own(new Scope(this.parent.stage));
    const draw = await this.make(scope, sky);
    if (wanted !== this.wanted) return scope.dispose();
    this.shown?.scope.dispose();
    this.shown = { scope, draw };
  }

  draw(): void {
    this.shown?.draw?.();
  }
}
