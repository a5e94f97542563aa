import { css, html, type TemplateResult } from 'lit';
import { CircleCheck, CircleDashed, CircleX, type IconNode } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { t } from './messages.ts';

/** One step on the way from a phone to the table. `passed` is undefined while nobody knows. */
export interface Check {
  text: string;
  /** What is said instead when the step fails. */
  failure: string;
  passed?: boolean;
}

/** Its words are marked with `msg`, in this folder. */
export interface Cure {
  icon: IconNode;
  cause: string;
  cure: string;
}

export function checklist(checks: Check[]): TemplateResult {
  return html`<ul class="checks">
    ${checks.map(({ text, failure, passed }) => {
      const [state, mark] =
        passed === undefined
          ? (['unknown', CircleDashed] as const)
          : passed
            ? (['yes', CircleCheck] as const)
            : (['no', CircleX] as const);
      // Translators: A step that has not been tried yet, such as “The laptop answers”, made into a question.
      const untried = t('{step}?', { step: text });
      return html`<li class=${state}>
        ${icon(mark)}<span>${passed === undefined ? untried : passed ? text : failure}</span>
      </li>`;
    })}
  </ul>`;
}

export function cureList(cures: Cure[]): TemplateResult {
  return html`<ul class="cures">
    ${cures.map(
      (each) =>
        html`<li>
          ${icon(each.icon)}<span><b>${t.of(each.cause)}</b> ${t.of(each.cure)}</span>
        </li>`,
    )}
  </ul>`;
}

/** What the screens in this folder have in common. */
export const advice = css`
  .stack,
  .checks,
  .cures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
  }
  .checks {
    gap: 0.3em;
  }
  .checks li,
  .cures li {
    display: flex;
    gap: 0.55em;
    text-align: start;
  }
  .yes parlour-icon {
    color: var(--good);
  }
  .no,
  .trouble {
    color: var(--bad);
    font-weight: 550;
  }
  .unknown,
  .soft {
    color: var(--text-soft);
  }
  .cures li {
    padding: 0.6em 0.8em;
    border-radius: var(--radius);
    background: var(--shade);
  }
  .cures parlour-icon,
  .cures b {
    color: var(--gold);
    font-weight: 600;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
  }
  p:empty {
    position: absolute;
  }
`;
