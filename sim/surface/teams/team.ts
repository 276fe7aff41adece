import type { Hasher } from '../../math/hash.ts';
import { tileDistance } from '../enumerators/geometry.ts';
import type { Tile } from '../types.ts';
import { type Centre, centreOfMembers, centreOnAlly } from './centre.ts';
import type { House } from './house.ts';
import { beginLine, runLine } from './lines.ts';
import type { TeamPlan } from './sortie.ts';
import type { Teams } from './teams.ts';
import type { Unit } from './unit.ts';

/** A member joins the formation on coming within this many cells of the centre. */
const STRAY = 2;
const TRAIL_SPACING_TILES = 2;

/** Where each member stands, from the cell that the team was sent to. */
const FORMATION: readonly Tile[] = [
  [0, 0],
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
  [0, 2],
  [2, 0],
  [-2, 0],
];

export function formationPlace([x, y]: Tile, member: number): Tile {
  return [x + FORMATION[member][0], y + FORMATION[member][1]];
}

/** Some units of one house, and the script that they work through. */
export class Team {
  /** The living, in the order they joined. */
  members: Unit[];
  centre: Centre | null = null;
  /** The line under way, from 0. It stays at the script's length once the script is over. */
  line = -1;
  nextLine = 0;
  /** What the line under way has settled on. */
  destination: Tile | null = null;
  followed: Unit | null = null;
  guardUntil = 0;
  /** Where the pod was seen or heard. The script waits while the team goes there. */
  detour: Tile | null = null;
  sawPodAt = Number.NEGATIVE_INFINITY;
  readonly trail: Tile[];
  readonly searchedCells: Tile[] = [];
  private lineHasEnded = true;

  constructor(
    readonly plan: TeamPlan,
    readonly house: House,
    members: Unit[],
    readonly teams: Teams,
  ) {
    this.members = members;
    this.trail = [members[0].tile];
    members[0].inFormation = true;
  }

  get newestMember(): Unit {
    return this.members[this.members.length - 1];
  }

  takeTurn(): void {
    if (this.members.length === 0) return;
    // The centre comes first, so a line that begins on this turn sees the one that the last line left.
    if (this.line >= 0) this.findCentre();
    this.extendTrail();
    for (const unit of this.members) unit.target = null;
    if (this.detour) {
      if (this.travelTo(this.detour)) this.detour = null;
      return;
    }
    if (this.lineHasEnded) this.advance();
    const line = this.plan.script.at(this.line);
    this.lineHasEnded = line !== undefined && runLine(this, line);
  }

  /** Sends the members on, and says whether they have all stopped, there or as near as they can get. */
  travelTo(cell: Tile): boolean {
    this.members.forEach((unit, index) => {
      unit.goTo(formationPlace(cell, index));
    });
    return this.members.every((unit) => !unit.isMoving);
  }

  lose(unit: Unit): void {
    this.members = this.members.filter((member) => member !== unit);
    if (this.members.length > 0 && !this.members.some((member) => member.inFormation)) {
      this.members[0].inFormation = true;
    }
  }

  private findCentre(): void {
    const { followed, members } = this;
    const centre =
      followed && followed.health > 0
        ? centreOnAlly(followed)
        : centreOfMembers(members, this.detour ?? this.destination, this.teams.field.map);
    this.centre = centre;
    if (!centre) return;
    for (const unit of members) unit.inFormation ||= tileDistance(unit.tile, centre.tile) <= STRAY;
  }

  private advance(): void {
    this.line = this.nextLine++;
    this.destination = this.followed = null;
    for (const unit of this.members) unit.halt();
    const line = this.plan.script.at(this.line);
    if (!line) return;
    this.teams.field.emit({
      event: 'team-line',
      team: this.plan.name,
      line: this.line + 1,
      mission: line.mission,
    });
    beginLine(this, line);
  }

  private extendTrail(): void {
    const { tile } = this.members[0];
    if (tileDistance(tile, this.trail[this.trail.length - 1]) >= TRAIL_SPACING_TILES) this.trail.push(tile);
  }

  hashInto(hasher: Hasher): void {
    hasher
      .numbers([this.line, this.nextLine, this.guardUntil, this.sawPodAt, this.followed?.id ?? -1])
      .flag(this.lineHasEnded);
    hasher.numbers(this.destination ?? []).numbers(this.detour ?? []);
    for (const unit of this.members) unit.hashInto(hasher);
  }
}
