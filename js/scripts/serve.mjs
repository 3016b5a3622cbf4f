// Serves web/dist to this computer only, on the port in PORT.
import { createServer } from 'node:http';
import sirv from 'sirv';

const port = Number(process.env.PORT || 8080);

createServer(sirv('web/dist', { dev: true }))
  .on('error', (error) => {
    console.error(`Cannot serve on port ${port} (${error.code}). Choose another with PORT=<number>.`);
    process.exitCode = 1;
  })
  .listen(port, '127.0.0.1', () => console.log(`Ogive is at http://localhost:${port}/`));
