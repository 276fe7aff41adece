// Every control that can be bound, with its default keys, which are the original's where it has one.

import type { Binding } from '../../electron/protocol.ts';
import type { Button, STICK_AXES } from '../../sim/actions.ts';
import type { DisplayControl } from '../presenter.ts';
import { ANY_GAMEPAD, ANY_STICK, Pad } from './devices.ts';
import { FIRST_HAT_BUTTON, HAT_WAYS } from './hat.ts';
import type { RadioControl } from './radio-menu.ts';

/** The radio's menu has one item for each of these number keys. */
export const RADIO_ITEMS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export type StickAxis = (typeof STICK_AXES)[number];
export type AnalogueControl = StickAxis | 'throttle';
export type ControlId =
  | Button
  | AnalogueControl
  | `${StickAxis}${'+' | '-'}`
  | DisplayControl
  | RadioControl
  | `look${'' | '-left' | '-right' | '-up' | '-down'}`
  | 'zoom-in'
  | 'zoom-out'
  | 'next-view'
  | 'message-log'
  | 'chat'
  | 'script-panel'
  | 'restart-saved'
  | 'pause'
  | 'keys';

/** Space and the surface may use one key for different things. A pod in space, and the radio's menu while open, borrow their keys from space. */
export type ControlPlace = 'space' | 'surface' | 'pod' | 'radio' | 'everywhere';

export interface Control {
  id: ControlId;
  label: string;
  place: ControlPlace;
  /** Bound to a stick's axis, and not to keys. */
  analogue: boolean;
  /** Its name in `starlancer.ini`. */
  original?: string;
  defaults: Binding[];
}

const key = (code: string): Binding => ({ kind: 'key', code });
const shift = (code: string): Binding => ({ kind: 'key', code, modifier: 'shift' });
const mouse = (button: number): Binding => ({ kind: 'mouse', button });
const pad = (button: number): Binding => ({ kind: 'button', device: ANY_GAMEPAD, button });
const stick = (button: number): Binding => ({ kind: 'button', device: ANY_STICK, button });
const hat = (way: (typeof HAT_WAYS)[number]): Binding => stick(FIRST_HAT_BUTTON + HAT_WAYS.indexOf(way));
const axis = (device: string, index: number): Binding => ({
  kind: 'axis',
  device,
  axis: index,
  inverted: false,
});

type Row = [id: ControlId, label: string, defaults: Binding[], original?: string];

function rows(place: ControlPlace, list: Row[], analogue = false): Control[] {
  return list.map(([id, label, defaults, original]) => ({ id, label, place, analogue, original, defaults }));
}

export const CONTROL_GROUPS: Record<string, Control[]> = {
  Flying: [
    ...rows('space', [['eject', 'Eject', [key('F12'), key('KeyJ'), pad(Pad.Back)], 'EJECT']]),
    ...rows('everywhere', [
      ['pitch+', 'Nose up', [key('ArrowDown')], 'NOSE UP'],
      ['pitch-', 'Nose down', [key('ArrowUp')], 'NOSE DOWN'],
      ['yaw-', 'Turn left', [key('ArrowLeft')], 'ROTATE CLOCKWISE'],
      ['yaw+', 'Turn right', [key('ArrowRight')], 'ROTATE ANTI-CLOCKWISE'],
      ['roll-', 'Roll left', [key('KeyA'), key('Home')], 'ROLL SHIP ANTI-CLOCKWISE'],
      ['roll+', 'Roll right', [key('KeyD'), key('PageUp')], 'ROLL SHIP CLOCKWISE'],
    ]),
    ...rows('space', [
      ['strafe-', 'Strafe left', [key('KeyX'), key('End')], 'STRAFE LEFT'],
      ['strafe+', 'Strafe right', [key('KeyC'), key('PageDown')], 'STRAFE RIGHT'],
      ['accelerate', 'Faster', [key('KeyW'), key('Equal'), pad(Pad.RightBumper)], 'ACCELERATE'],
      ['decelerate', 'Slower', [key('KeyS'), key('Minus'), pad(Pad.LeftBumper)], 'DECELERATE'],
      ['full-throttle', 'Full throttle', [key('BracketRight'), key('Backslash')], 'FULL THROTTLE'],
      ['zero-throttle', 'Stop', [key('Backspace')], 'ZERO THROTTLE'],
      ['afterburner', 'Afterburner', [key('Tab'), pad(Pad.LeftTrigger), stick(2)], 'AFTERBURNERS'],
      ['reverse-thrust', 'Reverse thrust', [shift('Tab')], 'REVERSE THRUST'],
      ['match-speed', "Match the target's speed", [key('KeyZ'), pad(Pad.LeftStick)], 'MATCH SPEED'],
      ['jump', 'Jump', [key('KeyN')], 'JUMP DRIVE'],
      ['land', 'Ask to land', [key('KeyL')], 'PERMISSION TO LAND'],
    ]),
  ],
  Axes: [
    ...rows(
      'everywhere',
      [
        ['pitch', 'Pitch', [axis(ANY_GAMEPAD, 1), axis(ANY_STICK, 1)]],
        ['yaw', 'Turn', [axis(ANY_GAMEPAD, 0), axis(ANY_STICK, 0)]],
        ['roll', 'Roll', [axis(ANY_GAMEPAD, 2)]],
      ],
      true,
    ),
    ...rows(
      'space',
      [
        ['strafe', 'Strafe', []],
        ['throttle', 'Throttle', []],
      ],
      true,
    ),
  ],
  Fighting: [
    ...rows('everywhere', [
      ['fire', 'Fire', [key('Space'), mouse(0), pad(Pad.RightTrigger), stick(0)], 'FIRE LASERS'],
    ]),
    ...rows('space', [
      ['next-guns', 'Next gun group', [key('KeyG')], 'GUNNERY WINDOW'],
      ['full-guns', 'Full guns', [shift('KeyG')], 'FULL GUNS'],
      ['launch-missile', 'Launch missile', [key('Enter'), mouse(2), pad(Pad.A), stick(1)], 'LAUNCH MISSILE'],
      ['next-missile', 'Next missile', [key('Period'), pad(Pad.Right)], 'ROTATE MISSILES CLOCKWISE'],
      ['previous-missile', 'Previous missile', [key('Comma')], 'ROTATE MISSILES ANTICLOCKWISE'],
      ['countermeasure', 'Countermeasure', [key('KeyH'), pad(Pad.B), stick(6)], 'COUNTERMEASURES'],
      ['cloak', 'Cloak', [key('KeyK')], 'CLOAK SHIP'],
      ['power-to-guns', 'Power to guns', [key('KeyU')], 'FULL POWER TO GUNNERY'],
      ['power-to-engines', 'Power to engines', [key('KeyI')], 'FULL POWER TO ENGINES'],
      ['power-to-shields', 'Power to shields', [key('KeyO')], 'FULL POWER TO SHIELDS'],
      ['equalize-power', 'Share power evenly', [key('BracketLeft')], 'EQUALIZE POWER'],
    ]),
  ],
  'Targets and wing': rows('space', [
    ['nearest-enemy', 'Nearest enemy', [key('KeyR'), pad(Pad.X), stick(3)], 'TARGET NEAREST ENEMY'],
    ['next-enemy', 'Next enemy', [key('KeyE'), pad(Pad.Y)], 'NEXT ENEMY TARGET'],
    ['previous-enemy', 'Previous enemy', [shift('KeyE')], 'PREVIOUS ENEMY TARGET'],
    ['nearest-friend', 'Nearest friend', [key('KeyF')], 'TARGET NEAREST FRIENDLY'],
    ['next-friend', 'Next friend', [key('KeyQ')], 'NEXT FRIENDLY TARGET'],
    ['previous-friend', 'Previous friend', [shift('KeyQ')], 'PREVIOUS FRIENDLY TARGET'],
    ['target-torpedo', 'Nearest torpedo', [shift('KeyR')], 'TARGET TORPEDO'],
    ['target-ahead', 'Target under the reticle', [key('KeyY'), mouse(1)], 'TARGET UNDER RETICULE'],
    ['next-component', 'Next component of the target', [key('KeyM')], 'NEXT SUBTARGET'],
    ['previous-component', 'Previous component', [shift('KeyM')], 'PREVIOUS SUBTARGET'],
    ['primary-target', "The mission's primary target", [shift('KeyY')], 'PRIMARY TARGET'],
    ['attack-my-target', 'Wing: attack my target', [key('F5'), pad(Pad.Up)], 'ATTACK MY TARGET'],
    ['back-off', 'Wing: back off', [key('F6')], 'BACK OFF'],
    ['help-me', 'Wing: help me', [key('F7')], 'HELP ME'],
    ['fly-nanny', 'With friends: fly the nanny ship', [shift('KeyN')]],
    ['cover-pod', 'Wing: cover that pod', [key('F8'), shift('KeyC')]],
    ['ping', 'Ping: mark for the other players', [shift('KeyF'), key('F9'), stick(5)]],
  ]),
  Radio: [
    ...rows('space', [['radio-menu', 'Radio menu', [key('KeyT'), pad(Pad.Down), stick(4)], 'COMMS WINDOW']]),
    ...rows('everywhere', [
      ['message-log', 'Messages', [key('Semicolon')]],
      ['chat', 'Chat, in a network game', [key('F2'), key('Quote')]],
    ]),
    ...rows('radio', [
      ...RADIO_ITEMS.map(
        (number): Row => [`radio-${number}`, `In the menu: item ${number}`, [key(`Digit${number}`)]],
      ),
      ['radio-back', 'In the menu: back', [key('Digit0'), pad(Pad.B), pad(Pad.Left), hat('left')]],
      ['radio-next', 'In the menu: down', [pad(Pad.Down), hat('down')]],
      ['radio-previous', 'In the menu: up', [pad(Pad.Up), hat('up')]],
      ['radio-choose', 'In the menu: choose', [pad(Pad.A), pad(Pad.Right), hat('right')]],
    ]),
  ],
  Views: [
    ...rows('space', [
      ['view-cockpit', 'Cockpit', [key('Digit1')], 'COCKPIT CAMERA'],
      ['view-left', 'Left', [key('Digit2')], 'LEFT VIEW CAMERA'],
      ['view-right', 'Right', [key('Digit3')], 'RIGHT VIEW CAMERA'],
      ['view-rear', 'Rear', [key('Digit4')], 'REAR VIEW CAMERA'],
      ['view-flyby', 'Flyby', [key('Digit5')], 'FLYBY CAMERA'],
      ['view-target', 'Target', [key('Digit6')], 'TARGET CAMERA'],
      ['view-external', 'External', [key('Digit7')], 'EXTERNAL CAMERA'],
      ['view-chase', 'Chase', [key('Digit8')]],
      ['next-view', 'Next view', [key('Slash'), pad(Pad.Left)]],
      ['look', 'Hold to look instead of steering', [key('Backquote'), pad(Pad.RightStick)]],
      ['look-left', 'Look left', [key('Numpad4'), hat('left')]],
      ['look-right', 'Look right', [key('Numpad6'), hat('right')]],
      ['look-up', 'Look up', [key('Numpad8'), hat('up')]],
      ['look-down', 'Look down', [key('Numpad2'), hat('down')]],
      ['zoom-in', 'Camera nearer', [key('Digit9'), key('NumpadAdd')]],
      ['zoom-out', 'Camera farther', [key('Digit0'), key('NumpadSubtract')]],
      ['radar-range', 'Radar range', [key('KeyV')], 'RADAR RANGES'],
      ['objectives', 'Objectives', [key('KeyB')], 'OBJECTIVES WINDOW'],
    ]),
    ...rows('everywhere', [
      ['keys', 'Show the keys', [key('F1')]],
      ['pause', 'Pause (Escape always does)', [key('KeyP'), pad(Pad.Start)]],
    ]),
  ],
  Pod: rows('pod', [
    ['run-dark', 'Run dark', [key('KeyX'), pad(Pad.LeftBumper), stick(6)]],
    ['cover-me', 'Wing: cover me', [key('KeyC'), pad(Pad.Right), stick(0)]],
    ['hurry', 'Hold to pass the time', [key('Tab'), pad(Pad.RightTrigger), stick(2)]],
    ['relaunch', 'Launch again', [key('Enter'), pad(Pad.A), stick(3)]],
    ['stand-down', 'Sit the rest out', [key('Backspace'), pad(Pad.B)]],
  ]),
  Surface: rows('surface', [
    ['thrust', 'Thrust, here and in a pod', [key('KeyW'), mouse(2), pad(Pad.LeftTrigger), stick(1)]],
    ['hover', 'Hover', [key('KeyS'), mouse(1), pad(Pad.LeftBumper), stick(2)]],
    ['hold-height', 'Hold height', [key('KeyH'), pad(Pad.Right)]],
    ['set-down', 'Land where it is safe', [key('KeyL'), pad(Pad.Down)]],
    ['use-weapon', 'Use weapon', [key('KeyE'), key('Enter'), pad(Pad.A), stick(3)]],
    ['next-weapon', 'Next weapon', [key('KeyQ'), pad(Pad.Y)]],
    ['reload', 'Reload', [key('KeyR'), pad(Pad.X)]],
    ['cancel-aim', 'Stop aiming', [key('KeyX'), key('Backspace'), pad(Pad.B)]],
    ['beacon', 'Beacon, here and in a pod', [key('KeyB'), pad(Pad.RightBumper)]],
    ['map', 'Map', [key('KeyM'), pad(Pad.Up)]],
  ]),
  'Writing sorties': rows('everywhere', [
    ['script-panel', 'Show variables and triggers', [key('F3')]],
    ['restart-saved', 'Start again once the file is saved', [key('F4')]],
  ]),
};

export const CONTROLS: Control[] = Object.values(CONTROL_GROUPS).flat();

/** A pod has the same thruster and beacon in space as on the moon. */
export function isPodControl({ id, place }: Control): boolean {
  return place === 'pod' || id === 'thrust' || id === 'beacon';
}
