import { RuleTester } from 'eslint';
import { describe, it } from 'vitest';
import { screenText } from '../../scripts/screen-text.js';

Object.assign(RuleTester, { describe, it });

const bare = (code, words) => ({ code, errors: [{ messageId: 'bare', data: { words } }] });

new RuleTester().run('text in a screen comes from a message', screenText, {
  valid: [
    "html`<p class='soft plate'>${t('Roll again')}</p>`",
    "html`<button aria-label=${t.as('to skip a turn', 'Pass')}>${count} · ${name}</button>`",
    "html`<i class=${on ? 'big one' : 'small'} @click=${() => pick('left')}></i>&nbsp;`",
    "const names = [msg('Ace of cups'), sentence('It has {count} sides', { count })]",
    "css`a { content: 'Roll again' }`",
    "if (key === 'Enter') throw new Error('There is no such seat')",
  ],
  invalid: [
    bare('html`<p>Roll again</p>`', 'Roll again'),
    bare('html`<p>${count} left</p>`', 'left'),
    bare('svg`<text>上がり</text>`', '上がり'),
    bare('html`<input placeholder="name" />`', 'name'),
    bare("html`<p>${won ? 'yes' : t('No')}</p>`", 'yes'),
    bare("html`<b aria-label=${'close'}></b>`", 'close'),
    bare('const line = `${name} has the most`', '… has the most'),
    bare("t('{name} wins', { name: 'You' })", 'You'),
    bare("const ui = { noWinner: 'A draw!' }", 'A draw!'),
  ],
});
