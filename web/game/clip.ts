// Encodes a clip of the last half minute. It is fetched only when one is asked for.
import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import type { Bytes } from "../common/copy";
import { failure } from "../common/failure";
import { t } from "../common/i18n";
import { SAMPLE_RATE, TICKS_PER_SECOND } from "../common/timing";
import { importFrom } from "../python/boot";
import { callPython, takeBytes, withBytes } from "../python/bridge";
import type { Music } from "./music";
import type { App, Session } from "./session";

/** A replay file's text, and the latest saves of its game. */
export interface Recording {
  replay: string;
  saves: Bytes[];
}

export interface Film {
  data: ArrayBuffer;
  extension: string;
}

/** Is told the share that is done, and answers whether to go on. */
export type OnClipProgress = (share: number) => boolean | Promise<boolean>;

/** `gta.play.clip.Clip`. */
interface Clip {
  prepare(frames: number): number;
  advance(): void;
  readonly pictures: number;
  readonly ticks_per_picture: number;
  readonly samples: PyBuffer;
  readonly display: App["display"];
  destroy(): void;
}

/** `gta.host.browser.clips`. */
interface Host {
  open_clip(app: App, replay: string, saves: Bytes[], music: Music): Clip;
}

/**
 * The pairs of codecs that ordinary players open, the most widely played first. H.264 is also the quickest: the
 * threads of Chromium's VP8 encoder spin while they wait for each other, which is slow on a busy machine.
 */
const KINDS = [
  { Format: Mp4OutputFormat, video: "avc", audio: "aac" },
  { Format: Mp4OutputFormat, video: "avc", audio: "opus" },
  { Format: WebMOutputFormat, video: "vp8", audio: "opus" },
  { Format: WebMOutputFormat, video: "vp9", audio: "opus" },
] as const;
const SOUND = { numberOfChannels: 2, sampleRate: 48_000 };
/** With its sound, half a minute is then under 10 MB. */
const PICTURE_QUALITY = new Quality({ bitrate: 2_300_000 });
const SOUND_QUALITY = new Quality({ bitrate: 128_000 });
const FRAMES_AT_ONCE = 50;
const PICTURES_AT_ONCE = 5;
/** The part of the progress bar for playing up to the clip. */
const PREPARING = 0.1;

async function encodableKind(width: number, height: number): Promise<(typeof KINDS)[number]> {
  for (const kind of KINDS) {
    const video = await canEncodeVideo(kind.video, { width, height, quality: PICTURE_QUALITY });
    if (video && (await canEncodeAudio(kind.audio, { ...SOUND, quality: SOUND_QUALITY }))) return kind;
  }
  throw failure("data", t("This browser cannot encode video with sound. Download a replay instead."));
}

async function prepare(clip: Clip, music: Music, goOn: OnClipProgress): Promise<boolean> {
  const total = clip.prepare(0);
  for (let left = total; left > 0; ) {
    left = callPython(() => clip.prepare(FRAMES_AT_ONCE));
    await music.fetched();
    if (!(await goOn(PREPARING * (1 - left / total)))) return false;
  }
  return true;
}

async function encode(clip: Clip, display: Clip["display"], music: Music, goOn: OnClipProgress) {
  const [{ width, height }, { pictures }, duration] = [display, clip, clip.ticks_per_picture / TICKS_PER_SECOND];
  const kind = await encodableKind(width, height);
  if (!(await prepare(clip, music, goOn))) return undefined;
  const output = new Output({ format: new kind.Format(), target: new BufferTarget() });
  const video = new VideoSampleSource({ codec: kind.video, quality: PICTURE_QUALITY });
  const audio = new AudioSampleSource({ codec: kind.audio, quality: SOUND_QUALITY, transform: SOUND });
  output.addVideoTrack(video, { frameRate: 1 / duration });
  output.addAudioTrack(audio);
  try {
    await output.start();
    for (let done = 0; done < pictures; done++) {
      if (done % PICTURES_AT_ONCE === 0 && !(await goOn(PREPARING + ((1 - PREPARING) * done) / pictures))) return;
      callPython(() => clip.advance());
      const timestamp = done * duration;
      const shape = { format: "RGBX", codedWidth: width, codedHeight: height, timestamp, duration } as const;
      const picture = withBytes(display.pixels, (pixels) => new VideoSample(pixels, shape));
      const data = takeBytes(clip.samples);
      const sound = new AudioSample({ data, format: "s16", numberOfChannels: 2, sampleRate: SAMPLE_RATE, timestamp });
      await Promise.all([video.add(picture), audio.add(sound), music.fetched()]).finally(() => {
        picture.close();
        sound.close();
      });
    }
    await output.finalize();
  } finally {
    if (output.state !== "finalized") await output.cancel();
  }
  return { data: output.target.buffer as ArrayBuffer, extension: output.format.fileExtension };
}

/** Undefined if it was cancelled. The session's own game is not touched. */
export async function filmClip(
  pyodide: PyodideAPI,
  session: Session,
  { replay, saves }: Recording,
  goOn: OnClipProgress,
): Promise<Film | undefined> {
  const [host, music] = await Promise.all([
    importFrom<Host>(pyodide, "tools", "gta.host.browser.clips"),
    session.music.another(),
  ]);
  const clip = callPython(() => host.open_clip(session.app, replay, saves, music));
  const { display } = clip;
  try {
    return await encode(clip, display, music, goOn);
  } finally {
    display.destroy();
    clip.destroy();
  }
}
