import { SAMPLE_RATE } from "../../common/timing";
import speakerUrl from "../../worklet/speaker?worker&url";
import { byId } from "../ui/dom";

/** Just under a block. A smaller buffer wakes the audio threads more often, and a larger one bunches the ticks. */
const BUFFER_FRAMES = 256;
/** Audio that a gesture has resumed runs for at least this long, which lets the gesture reach the game. */
const LINGER_MS = 1000;

let opened: AudioContext | undefined;
let idle = false;
let lingering: ReturnType<typeof setTimeout> | undefined;

/** Browsers suspend audio until the first user gesture, and again after a phone call or an app switch. */
export function resumeAudio(): void {
  opened?.resume().catch(() => {});
  suspendIfIdle();
}

/** Playing silence keeps a core and the sound hardware awake, so audio is suspended while the game is idle. */
export function setAudioIdle(on: boolean): void {
  idle = on;
  if (idle || document.hidden) suspendIfIdle();
  else resumeAudio();
}

function suspendIfIdle(): void {
  clearTimeout(lingering);
  if (idle) lingering = setTimeout(() => opened?.state === "running" && opened.suspend(), LINGER_MS);
}

/** Returns the port on which the audio worklet requests blocks. Rejects if audio is unavailable. */
export async function openSpeaker(): Promise<MessagePort> {
  // Otherwise an iPhone whose ringer is off plays nothing.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: BUFFER_FRAMES / SAMPLE_RATE });
  opened = context;
  for (const touch of ["keydown", "pointerdown", "pointerup"]) addEventListener(touch, resumeAudio, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? context.suspend() : resumeAudio()));
  await context.audioWorklet.addModule(speakerUrl);
  context.onstatechange = () => {
    byId("muted").hidden = context.state === "running" || idle;
    suspendIfIdle();
  };
  byId("muted").hidden = context.state === "running";
  const speaker = new AudioWorkletNode(context, "speaker", { numberOfInputs: 0, outputChannelCount: [2] });
  speaker.connect(context.destination);
  const { port1, port2 } = new MessageChannel();
  speaker.port.postMessage(port1, [port1]);
  return port2;
}
