import type { Page } from 'playwright-core';
import { entriesOf, readPo } from '../../../src/build/messages/read-po.ts';

/** What a device of one language should say, from the catalogues in these folders. */
export function readerOf(language: string, folders: string[]) {
  const entries = folders.flatMap((folder) =>
    entriesOf(readPo(`${folder}/messages/${language === 'en' ? 'de' : language}.po`)),
  );
  const own = ({ msgid, msgstr }) => (language === 'en' ? msgid : msgstr[0]);
  return {
    say: (english: string): string => own(entries.find(({ msgid }) => msgid === english)),
    /** The stretches between blanks and tags. */
    phrases: entries.flatMap((entry) => own(entry).split(/[{}<>#]/)).map((part) => part.trim()),
  };
}

/** All the text of a page, and its labels for screen readers. */
export function wordsOn(page: Page): Promise<string> {
  return page.evaluate(() => {
    const under = (node): string[] =>
      node instanceof Text
        ? [node.data]
        : node.matches?.('style, script, noscript')
          ? []
          : [
              node.getAttribute?.('aria-label') ?? '',
              ...[...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap(under),
            ];
    return under(document.body).join('\n');
  });
}

/** Gives the languages of the files that a page has fetched so far. */
export function languagesFetchedBy(page: Page): () => string[] {
  const found = new Set<string>();
  page.on('request', (request) => {
    const tag = /\/(ar|de|es|fr|ja|pt-BR)-[\w-]{8}\.js$/.exec(request.url())?.[1];
    if (tag) found.add(tag);
  });
  return () => [...found];
}
