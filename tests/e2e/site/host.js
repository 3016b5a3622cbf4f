import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const PATH = '/some/deep/path/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves a copy of the site under a sub-path, from a server that a test can update or stop. */
export async function hostSite() {
  let files = new Map(readdirSync('web/dist').map((name) => [name, readFileSync(`web/dist/${name}`)]));
  const server = createServer(({ url }, response) => {
    const name = url.startsWith(PATH) && (url.slice(PATH.length) || 'index.html');
    if (files.has(name)) response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'text/plain' });
    else response.writeHead(404);
    response.end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    /** A release in which Explore's script has another name, so the old one is gone from the server. */
    publish(version) {
      const [, old] = /data-version="(\w+)"/.exec(files.get('index.html'));
      const revise = (text) => text.replaceAll(old, version).replaceAll('explore-view-', `explore-view-${version}`);
      const entries = [...files].map(([name, bytes]) => [
        revise(name),
        /\.(js|html)$/.test(name) ? revise(String(bytes)) : bytes,
      ]);
      files = new Map(entries);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
