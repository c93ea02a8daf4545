// Times the page's start and its frames at a phone's resolution: node web/tests/bench.mjs

import { PHONE, Site } from "./harness.mjs";

const STARTS = 9;
const SCENES = {
  "2048, a move every 150 ms": { address: "?seed=1", keys: ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"] },
  "hexagons, likewise": { address: "?seed=1&mod=hex", keys: ["ArrowLeft", "e", "ArrowRight", "x"] },
  "Town, on autoplay": { address: "?seed=1&mod=town", first: "Space", keys: [] },
  "Sokoban's dungeon": { address: "?mod=dungeon", keys: ["ArrowLeft", "ArrowRight"] },
  "scrolling home": { address: "", first: "Escape", keys: [], wheel: 60 },
};

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)].toFixed(1);
}

function timeFrames() {
  window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const began = performance.now();
      draw(time);
      window.frameTimes.push(performance.now() - began);
    });
}

const site = await Site.open();
const starts = [];
for (let run = 0; run < STARTS; run++) {
  const { page } = await site.visit(null, "", PHONE);
  starts.push(await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
  await page.context().close();
}
console.log(`first frame, in a fresh profile: median ${quantile(starts, 0.5)} ms, worst ${quantile(starts, 1)} ms`);

for (const [name, { address, first, keys, wheel }] of Object.entries(SCENES)) {
  const profile = await site.profile(null, PHONE);
  await profile.addInitScript(timeFrames);
  const tab = await site.tab(profile, address);
  if (first) await tab.press(first);
  await tab.page.waitForTimeout(4000);
  await tab.page.evaluate(() => (window.frameTimes = []));
  for (let step = 0; step < 60; step++) {
    if (keys.length > 0) await tab.press(keys[step % keys.length]);
    if (wheel) await tab.page.mouse.move(200, 400).then(() => tab.page.mouse.wheel(0, step % 20 < 10 ? wheel : -wheel));
    await tab.page.waitForTimeout(150);
  }
  const times = await tab.page.evaluate(() => window.frameTimes);
  const [median, high, highest] = [0.5, 0.95, 0.99].map((share) => quantile(times, share));
  console.log(`${name}: ${times.length} frames, median ${median} ms, 95th percentile ${high} ms, 99th ${highest} ms`);
  await profile.close();
}
await site.close();
