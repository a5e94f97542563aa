import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';

/** A script for the browser, with all that it imports. */
export async function bundle(entry: URL) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0]!.text;
}
