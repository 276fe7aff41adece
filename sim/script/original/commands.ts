/** Gives a command its arguments, runs it if it concerns only the script, and otherwise hands it to the game. */
import { type ArgumentKind, COMMAND_NAMES, COMMANDS, type CommandName } from '../../mission/catalogue.ts';
import { ScriptFault } from './faults.ts';
import { textAt } from './instructions.ts';
import type {
  Answer,
  CallFrame,
  CommandArguments,
  CommandCall,
  ScriptMachine,
  Thread,
} from './machine-types.ts';
import { entityOf, shipPart, shipPartsOf, squadMembers } from './program.ts';
import { createTimer, destroyTimer } from './timers.ts';
import { handle, handleOf, indexIn, NULL_VALUE } from './values.ts';

const NEVER_JUMPED_SECONDS = 0xffff;
const PLAYER = handle('ship', 0);

interface Pushed {
  value: number;
  component?: number;
}

/** Three retail missions come from an older editor, in which these took one argument fewer. */
const OLDER_FORMS: Partial<Record<CommandName, { place: number; value: number }>> = {
  StartDirectorCam: { place: 4, value: NULL_VALUE },
  SetPlayerTarget: { place: 0, value: PLAYER },
};

/** Whether the thread goes on at once. A command that waits leaves the frame as it found it. */
export function runCommand(
  machine: ScriptMachine,
  thread: Thread,
  frame: CallFrame,
  number: number,
  at: number,
): boolean {
  const name = COMMAND_NAMES[number];
  if (!name) throw new ScriptFault(`there is no command ${number}`);
  const kinds = COMMANDS[name];
  const first = Math.max(frame.stack.length - kinds.length, 0);
  const pushed = frame.stack.slice(first).map(
    (value, place): Pushed => ({
      value,
      component: frame.components.find(({ depth }) => depth === first + place)?.component,
    }),
  );
  const omitted = OLDER_FORMS[name];
  if (omitted && pushed.length === kinds.length - 1)
    pushed.splice(omitted.place, 0, { value: omitted.value });
  if (pushed.length < kinds.length)
    throw new ScriptFault(`${name} takes ${kinds.length} arguments, and has ${pushed.length}`);

  const passOver = machine.program.mission.reachesPlayers[number] ? 0 : machine.host.playerCount();
  const args = kinds.map((kind, place) => typedArgument(machine, kind, pushed[place], passOver));
  // `typedArgument` gives each kind the type that `CommandArguments` does.
  const answer = dispatch(machine, thread, { name, args } as CommandCall);
  if (answer === 'wait') {
    frame.at = at;
    return false;
  }
  frame.stack.length = first;
  frame.components = [];
  thread.result = answer === 'yield' ? 0 : (answer ?? 1) >>> 0;
  return answer !== 'yield';
}

function typedArgument(
  { program }: ScriptMachine,
  kind: ArgumentKind,
  { value, component }: Pushed,
  passOver: number,
): CommandCall['args'][number] {
  const { code, curves } = program.mission;
  const entity = entityOf(program, value);
  if (entity?.kind === 'ship' && component !== undefined) entity.component = component;
  const curve = indexIn(value, 'curve', curves.length);
  switch (kind) {
    case 'flag':
      return value !== 0;
    case 'text': {
      const at = indexIn(value, 'text', code.length);
      return at === null ? '' : textAt(code, at);
    }
    case 'ship':
      return entity?.kind === 'ship' ? shipPart(entity) : null;
    case 'ships':
      return entity ? shipPartsOf(program, entity, passOver) : [];
    case 'group':
      return entity?.kind === 'group' ? entity.index : null;
    case 'entity':
      // Faults here, so that the game is never handed a squad that it cannot walk.
      if (entity?.kind === 'squad') squadMembers(program, entity.index);
      return entity;
    case 'curve':
      return curve;
    case 'path':
      if (curve !== null) return { curve };
      return entity?.kind === 'ship' ? { ship: entity.index } : null;
    default:
      return value | 0;
  }
}

function dispatch(machine: ScriptMachine, thread: Thread, call: CommandCall): Answer {
  const { state, host } = machine;
  switch (call.name) {
    case 'Wait':
      // The second under way does not count.
      thread.wakeSecond = state.second + call.args[0] + 1;
      return 'yield';
    case 'InterruptTriggerCode':
      thread.awaitsTrigger = true;
      return 'yield';
    case 'KillAllScriptExecutionExecptMe':
      for (const [slot, each] of state.threads.entries()) if (each !== thread) state.threads[slot] = null;
      return undefined;
    case 'CreateTimer':
      createTimer(machine, call.args);
      return undefined;
    case 'DestroyTimer':
      destroyTimer(state, call.args[0]);
      return undefined;
    case 'SetTriggerState':
    case 'SetAnyTriggerState':
      setTriggers(machine, call.args);
      return undefined;
    case 'WhenPlayerLastJumped':
      return state.lastJumpSecond === null
        ? NEVER_JUMPED_SECONDS
        : Math.max(state.second - state.lastJumpSecond, 1);
    case 'WillsBlag':
      // The ship can be destroyed again. The game takes back its pilot's ejection.
      if (call.args[0]) state.losses[call.args[0].index].ship = false;
      return host.run(call);
    default:
      return host.run(call);
  }
}

/** Naming a component takes in the whole ship's triggers too. Picking one by its number leaves its count alone. */
function setTriggers(
  { program, state }: ScriptMachine,
  [entity, condition, armed, only]: CommandArguments['SetTriggerState' | 'SetAnyTriggerState'],
): void {
  if (!entity) return;
  const { triggers } = program.mission;
  const ofCondition =
    program.triggersOf.get(handleOf(entity))?.filter((index) => triggers[index].condition === condition) ??
    [];
  for (const [number, index] of ofCondition.entries()) {
    const { subject, repeat } = triggers[index];
    if (subject?.component !== undefined && subject.component !== entity.component) continue;
    if (only !== undefined && only !== number) continue;
    state.triggers[index].armed = armed;
    state.triggers[index].watching = armed;
    if (armed && only === undefined && typeof repeat === 'object')
      state.triggers[index].firingsLeft = repeat.rearmed;
  }
}
