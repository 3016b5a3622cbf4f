import { readFileSync } from 'node:fs';

/** Resolves with the next file that the page hands to the browser. */
function watchLinks() {
  const [createObjectURL, click] = [URL.createObjectURL, HTMLAnchorElement.prototype.click];
  let blob;
  URL.createObjectURL = (given) => {
    blob = given;
    return createObjectURL(given);
  };
  window.nextDownload = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = async function () {
      URL.createObjectURL = createObjectURL;
      HTMLAnchorElement.prototype.click = click;
      resolve({ name: this.download, text: await blob.text() });
    };
  });
}

/** The `{ name, text }` of the file that `press` downloads. Playwright sees no downloads in a stock Firefox. */
export async function downloadBy(page, press) {
  if (page.context().browser().browserType().name() === 'chromium') {
    const [download] = await Promise.all([page.waitForEvent('download'), press()]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
  }
  await page.evaluate(watchLinks);
  await press();
  return page.evaluate(() => window.nextDownload);
}
