/** The files of the one example that has several. */

import { toBase64 } from "@exodus/bytes/base64.js";
import coverPicture from "../../../../stories/gone-away/art/cover.svg";
import letterPicture from "../../../../stories/gone-away/art/letter.svg";
import millPicture from "../../../../stories/gone-away/art/mill.svg";
import rainPicture from "../../../../stories/gone-away/art/rain.svg";
import villagePicture from "../../../../stories/gone-away/art/village.svg";
import kit from "../../../../stories/gone-away/kit.yaml";
import hester from "../../../../stories/gone-away/people/hester.yaml";
import pim from "../../../../stories/gone-away/people/pim.yaml";
import tasker from "../../../../stories/gone-away/people/tasker.yaml";
import villagers from "../../../../stories/gone-away/people/villagers.yaml";
import church from "../../../../stories/gone-away/places/church.yaml";
import dam from "../../../../stories/gone-away/places/dam.yaml";
import fell from "../../../../stories/gone-away/places/fell.yaml";
import netherSallow from "../../../../stories/gone-away/places/nether-sallow.yaml";
import village from "../../../../stories/gone-away/places/village.yaml";
import water from "../../../../stories/gone-away/places/water.yaml";
import scenes from "../../../../stories/gone-away/scenes.yaml";

const picture = (svg: string): string => toBase64(new TextEncoder().encode(svg));

export const GONE_AWAY_FILES: Record<string, string> = {
  "art/cover.svg": picture(coverPicture),
  "art/letter.svg": picture(letterPicture),
  "art/mill.svg": picture(millPicture),
  "art/rain.svg": picture(rainPicture),
  "art/village.svg": picture(villagePicture),
  "kit.yaml": kit,
  "people/hester.yaml": hester,
  "people/pim.yaml": pim,
  "people/tasker.yaml": tasker,
  "people/villagers.yaml": villagers,
  "places/church.yaml": church,
  "places/dam.yaml": dam,
  "places/fell.yaml": fell,
  "places/nether-sallow.yaml": netherSallow,
  "places/village.yaml": village,
  "places/water.yaml": water,
  "scenes.yaml": scenes,
};
