/** The one IPC channel. `electron/protocol.ts` says what goes over it. */
export const CHANNEL = 'mayday';
