import { expect } from 'chai';
import { setLanguage } from '../../../../src/language/catalogue.ts';
import { followWithManifest } from '../../../../src/pwa/manifest-link.ts';

it('the page links to the manifest of its language, and to the first where that has none', async () => {
  document.head.insertAdjacentHTML(
    'beforeend',
    '<link rel="manifest" href="/app/manifest.webmanifest"><meta name="parlour-manifests" content="de pt-BR">',
  );
  const path = () => new URL(document.querySelector('link[rel=manifest]').href).pathname;
  followWithManifest();
  await setLanguage('pt-BR');
  expect(path()).to.equal('/app/manifest.pt-BR.webmanifest');
  await setLanguage('en');
  expect(path()).to.equal('/app/manifest.webmanifest');
});
