import { BlobReader, BlobWriter, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { type Offered, Refusal } from "./contents.ts";

/** A page's policy lets the library start no worker of its own. */
const OPTIONS = { useWebWorkers: false };

export async function zipOf(files: [path: string, content: Blob][]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter("application/zip"), OPTIONS);
  for (const [path, content] of files) await zip.add(path, new BlobReader(content));
  return zip.close();
}

/** The files in a zip, one at a time, so that a caller can stop at too many. */
export async function* filesInZip({ path, read }: Offered): AsyncGenerator<Offered> {
  const refusal = (error: Error) => new Refusal(`${path} is damaged, or is not a zip file (${error.message}).`);
  const zip = new ZipReader(new BlobReader(await read()), { ...OPTIONS, checkCrc32: true });
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (entry.directory) continue;
      if (entry.encrypted) throw new Refusal(`${path} has a password. Unpack it, and open the folder.`);
      yield {
        // Some Windows programs write their own separator, and a Mac parts letters from their accents.
        path: entry.filename.replaceAll("\\", "/").replace(/^\.\//, "").normalize(),
        size: entry.uncompressedSize,
        read: () => entry.getData(new BlobWriter()).catch((error) => Promise.reject(refusal(error))),
      };
    }
  } catch (error) {
    throw error instanceof Refusal ? error : refusal(error as Error);
  }
}
