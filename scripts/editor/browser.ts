import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import which from 'which';
import { run } from '../run';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

function installedBrowser(): string | undefined {
  const onPath = PROGRAMS.map((name) => which.sync(name, { nothrow: true }) ?? undefined);
  return [process.env.CHROME_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** The path of Chromium or Chrome, which is installed first if there is none. */
export function ensureBrowser(): string {
  const found = installedBrowser();
  if (found) return found;
  const byApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const command = byApt
    ? 'apt-get install -y --no-install-recommends chromium fonts-dejavu-core'
    : 'npx playwright-core install chromium';
  console.error(`The editor tests need a browser. Running: ${command}`);
  const [program, ...args] = command.split(' ');
  try {
    if (byApt) run('apt-get', ['update', '-qq']);
    run(program!, args, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  } catch (error) {
    console.error((error as Error).message);
  }
  const installed = installedBrowser();
  if (!installed) throw new Error(`No Chromium or Chrome was found. Get one with: ${command}`);
  return installed;
}

/** A headless browser that can look up no host but this machine. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureBrowser(),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}
