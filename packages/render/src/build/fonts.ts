// The last step of the build. Copies the two fonts that pictures use, so that an install need not hold all 22 of the family.
import { cpSync } from "node:fs";
import { basename } from "node:path";

for (const file of ["ttf/DejaVuSans.ttf", "ttf/DejaVuSans-Bold.ttf", "LICENSE"]) {
  cpSync(`node_modules/dejavu-fonts-ttf/${file}`, `dist/fonts/${basename(file)}`);
}
