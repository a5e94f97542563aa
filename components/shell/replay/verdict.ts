import type { OpenedReplay } from '../../../src/room/replay/replay.ts';
import { t } from '../menu/messages.ts';

export interface Verdict {
  /** Every outcome followed from a sealed seed that nobody chose. */
  fair: boolean;
  headline: string;
  /** What the seal does not vouch for. */
  caveats: string[];
}

export function verdictOf({ unverifiable, fixedSeed, reseededAt }: OpenedReplay): Verdict {
  const caveats = [
    ...(fixedSeed ? [t('Luck was fixed: no phone added to it')] : []),
    ...(reseededAt === null
      ? []
      : [t('Not covered by the seal from step {step}', { step: reseededAt })]),
  ];
  if (unverifiable) {
    const headline =
      unverifiable === 'older-rules'
        ? t('Played by older rules: no longer verifiable')
        : t('Played by newer rules: no longer verifiable');
    return { fair: false, headline, caveats };
  }
  const fair = caveats.length === 0;
  const headline = fair ? t('Every roll and shuffle checks out') : t('The moves follow the rules');
  return { fair, headline, caveats };
}
