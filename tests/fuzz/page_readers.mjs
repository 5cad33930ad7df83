// Runs the page's readers for test_page_readers.py. Each line in is `[reader, text]`, and each line out the answer.
import { createInterface } from "node:readline";
import { Script } from "node:vm";
import { build } from "vite";

/** Gives a function that runs a module afresh, with these in place of the browser's globals. */
async function load(path) {
  const lib = { entry: new URL(`../../web/${path}.ts`, import.meta.url).pathname, name: "made", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
  const run = new Script(`({ location, fetch, navigator }) => { ${output[0].code}; return made; }`).runInThisContext();
  return (globals) => run({ navigator: { languages: [] }, ...globals });
}

const invitation = await load("net/invitation");
const services = await load("net/services");
const address = await load("page/shell/address");

const READERS = {
  invitation(text) {
    const { readCode, linkTo } = invitation({ location: { origin: "http://127.0.0.1", pathname: "/" } });
    const code = readCode(text);
    return code ? { taken: [code, readCode(linkTo(code))] } : { refused: "it is no code" };
  },
  async services(text) {
    const { readServices, hostsOf, rtcConfigOf } = services({ fetch: async () => new Response(text) });
    const read = await readServices();
    return read.problem ? { refused: "it has a problem" } : { taken: [hostsOf(read), rtcConfigOf(read)] };
  },
  address(search) {
    const { cityInAddress, startInAddress } = address({ location: { search } });
    try {
      return { taken: [cityInAddress(), startInAddress() ?? {}] };
    } catch (error) {
      if (error.name !== "address") throw error;
      return { refused: "the address is wrong" };
    }
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [reader, text] = JSON.parse(line);
  try {
    console.log(JSON.stringify(await READERS[reader](text)));
  } catch (error) {
    console.log(JSON.stringify({ thrown: error.stack }));
  }
}
