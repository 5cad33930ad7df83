"""Gamepads and fingers for a tab."""

import time

FLICK_STEPS = 5
PAD_BUTTONS = "A B X Y LB RB LT RT View Start LS RS Up Down Left Right".split()  # noqa: SIM905
ODD_BUTTONS = ["X", "A", "B", "Y", "LB", "RB", "View", "Start"]
HAT = {"Up": -1, "Right": -3 / 7, "Down": 1 / 7, "Left": 5 / 7}
HAT_AT_REST = 9 / 7
# With no graphics card, each pixel of a window costs time.
DESKTOP = {"viewport": {"width": 800, "height": 600}, "service_workers": "block"}
PHONE = DESKTOP | {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
# The page's own, and not the game's: a hint goes once it has been ignored for a while.
STOP_THE_CLOCK = "performance.now = () => 0"

PLUG_IN = """([index, id, mapping, axes]) => {
    window.pads ??= [null, null, null, null];
    const effects = [];
    const vibrationActuator = { playEffect: async (type, effect) => effects.push({ type, ...effect }) };
    pads[index] = { index, id, mapping, axes, buttons: [], vibrationActuator, effects };
    navigator.getGamepads = () => {
        window.onPoll?.();
        return [...pads];
    };
    dispatchEvent(new Event("gamepadconnected"));
}"""
# Each state lasts until the page has read it, so a press is never long enough to repeat.
SET = """async ([index, states]) => {
    for (const [values, axes] of states) {
        Object.assign(pads[index], { axes, buttons: values.map((value) => ({ value, pressed: value > 0 })) });
        await new Promise((resolve) => { window.onPoll = resolve; });
    }
}"""
# A page is given a finger's moves just before its next animation frame.
NEXT_FRAME = "new Promise(requestAnimationFrame)"


class Pad:
    def __init__(self, tab, index=1, model="Standard pad", mapping="standard", axes=(0, 0, 0, 0)):
        self.tab, self.index = tab, index
        tab.page.evaluate(PLUG_IN, [index, model, mapping, axes])

    def state(self, *names, stick=(0, 0), aim=(0, 0), **partly):
        """Its buttons and its axes. `RT=0.5` pulls a trigger half way."""
        return [partly.get(name, int(name in names)) for name in PAD_BUTTONS], [*stick, *aim]

    def report(self, *states):
        self.tab.page.evaluate(SET, [self.index, states])
        return self

    def hold(self, *names, **moved):
        """And lets go of all others."""
        return self.report(self.state(*names, **moved))

    def tap(self, *names, **moved):
        return self.report(self.state(*names, **moved), self.state())

    def take_rumbles(self):
        return self.tab.page.evaluate(f"pads[{self.index}].effects.splice(0)")

    def press(self, *names):
        for name in names:
            self.tap(name).tab.settle()
        return self

    def unplug(self):
        self.tab.page.evaluate(f"pads[{self.index}] = null; dispatchEvent(new Event('gamepaddisconnected'))")


class OddPad(Pad):
    """It has no standard mapping, and no right stick. Its Start is where the standard has RT.

    Its triggers are 8-bit axes that rest at -1, and its D-pad is a hat. As in a browser, each reads 0 until it
    first moves.
    """

    def __init__(self, tab, index=2):
        super().__init__(tab, index, "Odd pad", "", [0] * 5)
        self.moved = set()

    def state(self, *names, stick=(0, 0), **partly):
        pulled = dict.fromkeys(names, 1) | partly
        hat = next((each for each in HAT if each in names), None)
        self.moved |= {*pulled, "hat" if hat else ""}
        left, right = (
            round(255 * pulled.get(name, 0)) / 127.5 - 1 if name in self.moved else 0 for name in ("LT", "RT")
        )
        hat_axis = HAT.get(hat, HAT_AT_REST) if "hat" in self.moved else 0
        return [int(name in names) for name in ODD_BUTTONS], [left, stick[0], right, -stick[1], hat_axis]


class Fingers:
    """Each has a name, and several can be down at once."""

    def __init__(self, tab):
        self.tab = tab
        self.session = tab.page.context.new_cdp_session(tab.page)
        self.points = {}

    def put(self, finger, x, y):
        """Lands the finger there, or slides it there."""
        kind = "touchMove" if finger in self.points else "touchStart"
        self.points[finger] = {"x": x, "y": y, "id": ["left", "right"].index(finger)}
        return self.send(kind, list(self.points.values()))

    def send(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.tab.page.evaluate(NEXT_FRAME)
        return self

    def flick(self, x, y, to_x):
        """In a twentieth of a second by the events' own stamps, however busy the machine is."""
        start = time.time() - FLICK_STEPS / 100
        for step, kind in enumerate(["touchStart", *["touchMove"] * (FLICK_STEPS - 1), "touchEnd"]):
            points = [{"x": x + (to_x - x) * step / (FLICK_STEPS - 1), "y": y}] if step < FLICK_STEPS else []
            event = {"type": kind, "touchPoints": points, "timestamp": start + step / 100}
            self.session.send("Input.dispatchTouchEvent", event)
        return self

    def put_on(self, finger, label):
        box = self.tab.page.get_by_role("button", name=label, exact=True).bounding_box()
        return self.put(finger, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def lift(self, *fingers):
        """With none named, all."""
        if lifted := [self.points.pop(finger) for finger in fingers or list(self.points)]:
            self.send("touchEnd", lifted)
        return self

    def tap(self, label):
        """One of the page's buttons."""
        self.tab.page.get_by_role("button", name=label, exact=True).tap()
        return self

    def tap_spots(self, *labels):
        """Entries of the game's own menu, whose picture fills the canvas."""
        for label in labels:
            (x, y), box = self.tab.status()["spots"][label], self.tab.page.locator("#picture").bounding_box()
            self.tab.page.touchscreen.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])
            self.tab.settle()
        return self
