import {
  Armchair,
  Ban,
  BookOpen,
  DoorOpen,
  Download,
  Eye,
  Flag,
  LayoutGrid,
  ListMusic,
  LogOut,
  QrCode,
} from 'lucide';
import { Moon, Pause, Play, ScrollText, Settings2, Smile, Trophy, type IconNode } from 'lucide';
import { Film, Medal, PackagePlus, ShieldCheck, SlidersHorizontal } from 'lucide';
import type { Command } from '../../../src/room/protocol/commands.ts';
import type { LiveRoom } from '../context/live-room.ts';
import type { MenuPage } from './menu-page.ts';
import { t } from './messages.ts';

export type MenuItem = [label: string, picture: IconNode, deed: MenuPage | Command | (() => void)];

export interface MenuOffers {
  /** A game is picked or being played. */
  game: boolean;
  canInvite: boolean;
  canAdd: boolean;
  /** Given on the device that runs the room. */
  saveNight?: () => void;
}

/** What this screen may do at this moment, most wanted first. */
export function menuItems(
  room: LiveRoom,
  { game, canInvite, canAdd, saveNight }: MenuOffers,
): MenuItem[] {
  const { me, inCharge, stage } = room;
  const host = !!saveNight;
  const { phase, match, scores, knockout, settings } = room.view;
  const playing = phase === 'playing';
  const between = phase === 'lobby' || phase === 'results' || phase === 'champion';
  const paused = match?.paused ?? false;

  const items: [shown: unknown, ...item: MenuItem][] = [
    [inCharge && playing && !paused, t('Pause'), Pause, { type: 'pause', paused: true }],
    [inCharge && playing && paused, t('Resume'), Play, { type: 'pause', paused: false }],
    [inCharge && playing, t('End the game'), Flag, 'end'],
    [inCharge && playing, t('Call it off'), Ban, 'call-off'],
    [
      inCharge && phase === 'intro',
      t('Another game'),
      LayoutGrid,
      knockout ? 'leave-knockout' : { type: 'lobby' },
    ],
    [game, t('Rules'), BookOpen, 'rules'],
    [stage, t('What happened'), ScrollText, 'history'],
    [scores.length || knockout, t('Tonight’s scores'), Trophy, 'scores'],
    [inCharge && between, t('Plan the evening'), ListMusic, 'evening'],
    [scores.length || room.view.club.nights, t('Hall of fame'), Medal, 'hall'],
    [inCharge, t('Seats'), Armchair, 'people'],
    [inCharge, t('House rules'), Settings2, 'house-rules'],
    [canInvite && (inCharge || !settings.hideCode), t('Invite a friend'), QrCode, 'invite'],
    [(inCharge && (!me || canInvite)) || settings.gallery, t('Gallery'), Eye, 'gallery'],
    [true, me ? t('Sound and screen') : t('Volume'), SlidersHorizontal, 'comfort'],
    [me, t('Name and look'), Smile, 'profile'],
    [true, host ? t('Replays') : t('Fair luck'), host ? Film : ShieldCheck, 'replays'],
    [canAdd && phase === 'lobby', t('Add a game'), PackagePlus, 'add'],
    [host, t('Save to a file'), Download, () => saveNight?.()],
    [inCharge && between && scores.length, t('End the night'), Moon, { type: 'close' }],
    [me && playing && stage?.seats.includes(me.seat), t('Leave this game'), DoorOpen, 'sit-out'],
    [me, t('Leave the party'), LogOut, 'quit'],
  ];
  return items.filter(([shown]) => shown).map(([, ...item]) => item);
}
