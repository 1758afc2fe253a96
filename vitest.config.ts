import type {} from "vitest";
import { defineConfig, type ViteUserConfig } from "vitest/config";

declare module "vitest" {
  interface ProvidedContext {
    checkOpenApi?: boolean;
  }
}

const ANYWHERE = "{packages,apps,tooling}/*/{src,test}/**";
/** Then the `unit` project checks its requests as it goes, and `openapi` need not run its stories again. */
const UNIT_CHECKS_OPENAPI: boolean = Boolean(process.env.ROOKERY_OPENAPI);
const THROUGH_DISCORD: string = `apps/cli/test/{club,*-games,event-*}${UNIT_CHECKS_OPENAPI ? ".full" : ""}.test.ts`;
const NEED_MORE: string[] = ["**/*.full.test.ts", "**/*.corpus.test.ts"];
const UNIT: string[] = process.env.ROOKERY_UNIT_DONE ? [] : [`${ANYWHERE}/*.test.ts`];

const COMMON: NonNullable<ViteUserConfig["test"]> = {
  // A guard against hangs, wide enough for a busy two-core machine. No test measures speed.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Built files run as they are, which is faster and is what users run.
  server: { deps: { external: [/\/dist\//] } },
  // Files share a process, so that built code and libraries load once. The set-up file keeps them apart otherwise.
  isolate: false,
  restoreMocks: true,
  setupFiles: "vitest.setup.ts",
};

const config: ViteUserConfig = defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...COMMON,
          name: "unit",
          include: UNIT,
          exclude: NEED_MORE,
          provide: { checkOpenApi: UNIT_CHECKS_OPENAPI },
        },
      },
      { test: { ...COMMON, name: "full", include: [`${ANYWHERE}/*.full.test.ts`] } },
      { test: { ...COMMON, name: "corpus", include: [`${ANYWHERE}/*.corpus.test.ts`] } },
      // The end-to-end tests again, with every request checked against Discord's OpenAPI description.
      { test: { ...COMMON, name: "openapi", include: [THROUGH_DISCORD], provide: { checkOpenApi: true } } },
      {
        test: {
          ...COMMON,
          name: "postgres",
          include: ["packages/club/{src,test}/**/*.test.ts", "apps/cli/test/{cup,team-league,past-labels}.test.ts"],
          exclude: NEED_MORE,
          globalSetup: "packages/club/test/postgres-setup.ts",
        },
      },
    ],
  },
});

export default config;
