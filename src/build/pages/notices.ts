import { sentence, type Sentence } from '../../language/sentence.ts';
import { FIND_THE_APP, NOT_FOUND_PAGE } from './not-found.ts';
import { notice } from './notice.ts';
import { versionsOf, type Translations } from './translations.ts';

export const FROM_DISK_PAGE = 'from-disk.html';

/** What is shown where the app cannot run, by the name of its file. */
export function noticesOf(app: string, translations: Translations): Record<string, string> {
  const page = (sentences: Sentence[], script?: string): string =>
    notice(versionsOf(sentences, translations), script);
  return {
    'old-browser.html': page([
      sentence('This browser is too old for {app}', { app }),
      sentence(
        'On a TV: open {app} on a laptop instead, then cast that tab to the TV or plug in an HDMI cable.',
        { app },
      ),
      sentence('On a phone: update it, or scan the code again with another browser.'),
      sentence('{app} runs in Chrome 94, Safari 15.4, Firefox 115 and anything newer.', { app }),
    ]),
    'no-script.html': page([
      sentence('{app} needs JavaScript', { app }),
      sentence('Switch it on for this page, then reload.'),
    ]),
    [FROM_DISK_PAGE]: page([
      sentence('This app needs a server'),
      sentence(
        'A browser will not run it straight from a folder, and phones could not reach it there.',
      ),
      sentence(
        'To host a party, run “npm start” in the project. To publish the app, put this whole folder on any static host.',
      ),
    ]),
    [NOT_FOUND_PAGE]: page(
      [sentence('That link is damaged'), sentence('Scan the QR code on the TV again.')],
      FIND_THE_APP,
    ),
  };
}
