// Runs inside the game's page, sends it events, and logs what went wrong as "checks: [...]".
(async () => {
  const faults = [], expect = (ok, what) => ok || faults.push(what);
  const log = console.log;
  let line; // of the trace
  console.log = text => { if (String(text).startsWith('{"tick"')) line = JSON.parse(text); else log(text); };
  const until = async (what, passes) => {
    for (const deadline = Date.now() + 60000; !passes(); await new Promise(wake => setTimeout(wake, 10))) {
      if (Date.now() > deadline) throw new Error("never saw " + what);
    }
  };
  const ticks = count => { const last = line.tick + count; return until("a tick", () => line.tick >= last); };
  const open = async source => {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), source));
    await new Promise(loaded => { frame.onload = loaded; });
    const page = frame.contentDocument, shown = { text: page.querySelector("span").textContent, link: page.querySelector("a")?.search };
    frame.remove();
    return shown;
  };

  try {
    const wrong = await open({ src: "./?scene=<b>x" });
    expect(wrong.text.includes("“<b>x”") && wrong.link === "?scene=world", "a wrong scene gave " + JSON.stringify(wrong));
    const misspelt = await open({ src: "./?scene=arena&profile=agil&trace=1" });
    expect(/^\?scene=arena&profile=(?!agil&)\w+&trace=1$/.test(misspelt.link), "a wrong profile gave " + misspelt.link);
    const withoutWebGL = await open({ src: "no_webgl.html" });
    expect(withoutWebGL.text.includes("needs WebGL 2"), "no WebGL 2 gave " + withoutWebGL.text);

    await until("a first frame", () => line?.focused);
    const fetched = performance.getEntriesByType("resource").reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    expect(fetched > 1e6 && fetched < facts.size / 3, `${fetched} bytes were downloaded`);

    const canvas = document.querySelector("canvas");
    const send = (Type, name, fields) => canvas.dispatchEvent(new Type(name, { bubbles: true, cancelable: true, ...fields }));
    const press = key => [send(KeyboardEvent, "keydown", key), send(KeyboardEvent, "keyup", key)][0];
    for (const key of [{ code: "F5" }, { code: "KeyR", ctrlKey: true }, { code: "Equal", metaKey: true }, { code: "ArrowLeft", altKey: true }]) {
      expect(press(key), "the game swallowed " + key.code);
    }
    expect(!press({ code: "ArrowDown" }), "an arrow scrolls the page");
    expect(send(WheelEvent, "wheel", { deltaY: 100, ctrlKey: true }), "the game swallowed Ctrl and the wheel");

    let requests = 0;
    canvas.requestPointerLock = () => { requests++; setTimeout(() => document.dispatchEvent(new Event("pointerlockerror"))); };
    for (const count of [1, 2]) {
      send(MouseEvent, "mousedown");
      send(MouseEvent, "mouseup");
      await until("a request for pointer lock", () => requests === count);
      await ticks(2);
      await until("a free cursor after a refusal", () => !line.captured);
    }

    const touch = (name, identifier, clientX, clientY) =>
      send(TouchEvent, name, { changedTouches: [new Touch({ identifier, target: canvas, clientX, clientY })] });
    touch("touchstart", 1, 60, innerHeight - 60);
    touch("touchstart", 2, innerWidth - 100, 100);
    await until("a finger taking the camera", () => line.captured);
    touch("touchmove", 1, 60, innerHeight - 110);
    touch("touchmove", 2, innerWidth - 60, 100);
    send(WheelEvent, "wheel", { deltaY: -4.000244140625 });
    await until("a walk, a turn and a notch of zoom", () => line.player[2] < -0.5 && line.camera.forward[0] > 0.2 && line.camera.fov === 55);
    touch("touchcancel", 1, 0, 0);
    touch("touchend", 2, innerWidth - 60, 100);
    expect(requests === 2, "a finger asked for pointer lock");
    await ticks(3);
    const forward = String(line.camera.forward);
    send(MouseEvent, "mousedown", { clientX: 200, clientY: 150 });
    await until("a click asking for the lock that a finger did not need", () => requests === 3);
    await ticks(2);
    expect(String(line.camera.forward) === forward, "the click jolted the view");
    send(MouseEvent, "mouseup", { clientX: 200, clientY: 150 });

    let download;
    HTMLAnchorElement.prototype.click = function () { download = this; };
    press({ code: "F1" });
    await ticks(2);
    press({ code: "F2" });
    await until("a download", () => download);
    expect(download.download === "my-profile.toml" && (await (await fetch(download.href)).text()).includes("[arm]\nlength = 6"), "the download is no profile");
  } catch (error) {
    faults.push(error.message);
  }
  log("checks: " + JSON.stringify(faults));
})();
