/** The controls of the first release. A player who bound one of their keys twice saw the conflict, and chose it. */
export const FIRST_CONTROLS: ReadonlySet<string> = new Set(
  `eject pitch+ pitch- yaw- yaw+ roll- roll+ strafe- strafe+ accelerate decelerate full-throttle zero-throttle
  afterburner reverse-thrust match-speed pitch yaw roll strafe throttle fire launch-missile next-missile
  previous-missile countermeasure cloak power-to-guns power-to-engines power-to-shields equalize-power
  nearest-enemy next-enemy previous-enemy nearest-friend next-friend previous-friend target-ahead
  attack-my-target back-off help-me view-cockpit view-left view-right view-rear view-flyby view-target
  view-external view-chase radar-range objectives keys pause thrust hover use-weapon next-weapon reload
  cancel-aim beacon map`.split(/\s+/),
);
