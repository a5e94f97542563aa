import { html } from 'lit';
import { msg } from 'parlour-kit';
import { TOPICS } from '../format.ts';
import { t } from '../messages.ts';
import type { Kind, Stake } from '../types.ts';

export const ROUNDS: Record<Kind, { title: string; rule: string }> = {
  steady: {
    title: msg('Steady glow'),
    rule: msg('100 watts for a right answer. Speed doesn’t count.'),
  },
  lonely: {
    title: msg('Lone spark'),
    rule: msg('The fewer who get it right, the more it’s worth.'),
  },
  lightning: {
    title: msg('Lightning'),
    rule: msg('A race! The first right answer is worth double.'),
  },
  final: { title: msg('The big switch'), rule: msg('One last question. Bet your watts on it.') },
};

export const BETS: Record<Stake, string> = {
  nothing: msg('Bet nothing'),
  half: msg('Bet half'),
  all: msg('Bet it all'),
};

export function watts(count: number): string {
  return t('{count, plural, one {# watt} other {# watts}}', { count });
}

export function seconds(ms: number): string {
  // Translators: seconds, as in “0.25 s”.
  return t('{seconds} s', {
    seconds: t.number(Math.max(ms, 10) / 1000, {
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
    }),
  });
}

/** A host's own topic stays as they wrote it. */
export function topicName(topic: string): string {
  return TOPICS.includes(topic) ? t.of(topic) : topic;
}

/** A topic as a template, in which a host's own is marked as theirs. */
export function topicLabel(topic: string | null): unknown {
  return topic && (TOPICS.includes(topic) ? t.of(topic) : html`<bdi class="cut">${topic}</bdi>`);
}

/** Answers run the way that they are written, which in a pack or a lesson need not be the word language's. */
export function wayOf(texts: readonly string[]): 'ltr' | 'rtl' {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(texts.join('')) ? 'rtl' : 'ltr';
}
