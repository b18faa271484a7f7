// Starts WebKit and Firefox. Selenium is given a running driver, so that it never downloads one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

function findProgram(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`Install ${names[0]}, and put it on the PATH.`);
}

/** Opens a browser with an empty home folder, until the end of the test. */
async function openSession(t, program, env, capabilities) {
  const port = await findFreePort("127.0.0.1");
  const home = mkdtempSync(join(tmpdir(), "valyum-browser-"));
  const service = new DriverService(program, {
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`],
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env },
  });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = await WebDriver.createSession(executor, new Capabilities(capabilities), () => service.kill());
  t.after(async () => {
    await driver.quit();
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  return driver;
}

async function startWebKit(t) {
  const program = findProgram("WebKitWebDriver");
  // WebKitGTK has no headless mode. Xvfb picks a free display and prints its number.
  const xvfb = spawn(findProgram("Xvfb"), ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const [display] = await Promise.race([once(xvfb.stdout, "data"), once(xvfb, "exit")]);
    // With no graphics card, compositing is emulated and slow.
    return await openSession(t, program, { DISPLAY: `:${parseInt(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" }, {});
  } finally {
    t.after(() => xvfb.kill()); // after the browser has quit
  }
}

// geckodriver already turns off updates and telemetry. Without DNS, nothing that is left can reach a host.
const noBackgroundNetworking = {
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

function startFirefox(t) {
  const options = { binary: findProgram("firefox-esr", "firefox"), args: ["-headless"], prefs: noBackgroundNetworking };
  return openSession(t, findProgram("geckodriver"), {}, { "moz:firefoxOptions": options });
}

export const engines = { WebKit: startWebKit, Firefox: startFirefox };
