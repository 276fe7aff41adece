import { signal } from '@preact/signals';
import type { NetworkState } from '../electron/network/types.ts';

/** The network game that this window is in, as the host last told it. The menus and the display read it. */
export const network = signal<NetworkState | null>(null);
