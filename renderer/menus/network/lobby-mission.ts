import { useEffect } from 'preact/hooks';
import type { CampaignStep } from '../../../assets/campaign/types.ts';
import { useApp } from '../../app.ts';
import { network } from '../../network-state.ts';

/** In a hosted game, has the guests' lobby show the mission of this briefing. */
export function useLobbyMission({ save, step, deployment }: CampaignStep): void {
  const { link } = useApp();
  const isHost = network.value?.role === 'host';
  useEffect(() => {
    if (isHost) void link.ask('setUpMission', { save, step, deployment });
  }, [link, isHost, save, step, deployment]);
}
