/** A mistake in a mission's script. It ends the thread, and the mission goes on. */
export class ScriptFault extends Error {}
