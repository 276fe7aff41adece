import { checkPath, needsImport } from '../../assets/install/check.ts';
import { searchForInstalls } from '../../assets/install/search.ts';
import { expandHome } from '../../assets/library/disk.ts';
import type { Params, Replies, RequestName } from '../protocol.ts';
import { listFolder } from './folders.ts';
import type { Host } from './host.ts';
import { readOriginalKeys } from './original-keys.ts';
import { type Roster, withNewPilot, withoutPilot, withPilotChosen, withPilotRenamed } from './pilots.ts';

export type Handlers = {
  [Name in RequestName]: (params: Params<Name>) => Replies[Name] | Promise<Replies[Name]>;
};

/** What each of the window's requests does. */
export function requestHandlers(host: Host): Handlers {
  const { runs, network, importer, log, platform } = host;
  const { roster, recordings } = host.profile;
  const saveRoster = (changed: Roster): void => {
    roster.save(changed);
    host.announce();
  };
  return {
    hello: () => host.greet(),
    changeSettings: (change) => host.changeSettings(change),
    newPilot: (callSign) => saveRoster(withNewPilot(roster.value, callSign)),
    renamePilot: (callSign) => saveRoster(withPilotRenamed(roster.value, callSign)),
    choosePilot: (index) => saveRoster(withPilotChosen(roster.value, index)),
    deletePilot: (index) => saveRoster(withoutPilot(roster.value, index)),

    findInstalls: searchForInstalls,
    pickPath: (what) => platform.pickPath(what),
    listFolder,
    checkPath: (typed) => {
      const path = expandHome(typed);
      return needsImport(path) ? 'disc' : checkPath(path);
    },
    useInstall: (path) => host.useInstall(path),
    importDisc: (source) => importer.import(expandHome(source)).finally(() => host.announce()),
    dismissImport: () => {
      importer.dismiss();
      host.announce();
    },
    readOriginalKeys: () => readOriginalKeys(host.library.gameDir),

    listMods: () => host.mods.list(),
    reportOnMod: (id) => host.mods.report(id),
    arrangeMods: (choices) => host.mods.arrange(choices),
    installMod: (piece) => host.mods.install(piece),
    refreshMods: () => host.mods.refresh(),
    openModFolder: (id) => platform.openFile(host.mods.folderOf(id)),

    findSorties: () => {
      // A new sortie may come with a new ship, which the window must hear of.
      host.mods.refresh();
      host.findSorties();
      host.announce();
    },
    fly: ({ sortie, ship }) => host.fly(sortie, ship),
    input: (inputs) => runs.current?.input(inputs),
    pause: (paused) => runs.current?.pause(paused),
    goBackToCheckpoint: () => runs.goBackToCheckpoint(),
    scriptStatus: () => runs.live?.scriptStatus() ?? null,
    leave: () => runs.clear(),

    listCampaigns: () => host.campaigns.list(),
    beginCampaign: (name) => host.campaigns.begin(name),
    importCampaign: ({ campaign, file }) => host.campaigns.import(campaign, file),
    deleteCampaign: (save) => host.campaigns.delete(save),
    briefCampaign: (at) => host.campaigns.brief(at),
    flyCampaign: ({ ship, ...at }) => host.flyCampaign(at, ship),

    hostGame: ({ port, listed }) => host.hostGame(port, listed),
    setUpGame: (change) => network.setUp(change),
    setUpMission: (at) => network.setUpMission(at),
    removePlayer: (seat) => network.remove(seat),
    findGames: () => network.find(),
    joinGame: (invitation) => network.join(invitation),
    leaveGame: () => network.leave(),
    takeSeat: (seat) => network.ask({ type: 'seat', seat }),
    chooseShip: (ship) => network.ask({ type: 'ship', ship }),
    setReady: (ready) => network.ask({ type: 'ready', ready }),
    say: (text) => network.ask({ type: 'say', text }),
    joinFlight: () => network.joinFlight(),

    listRecordings: () => recordings.list(),
    markRecording: ({ id, marked }) => recordings.mark(id, marked),
    deleteRecording: (id) => recordings.delete(id),
    watch: (id) => runs.watch(host.library, recordings.pathOf(id)),
    seek: (tick) => runs.watched.seek(tick),
    setSpeed: (speed) => runs.watched.setSpeed(speed),

    log: (line) => log.write(`window: ${line}`),
    openLog: () => platform.openFile(log.path),
    quit: () => platform.quit(),
  };
}
