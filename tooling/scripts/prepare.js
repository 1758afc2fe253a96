import { bundle } from "./bundle.js";
import { build, install } from "./workspace.js";

// The root is bundled when it is packed, and as `prepare` when npm installs it from a git URL. pnpm also runs `prepare`
// after each install of the workspace, which needs no bundle.
const { npm_lifecycle_event: event, npm_config_user_agent: agent = "" } = process.env;
if (event === "prepack" || !agent.startsWith("pnpm/")) {
  install();
  build("./packages/*", "./apps/*");
  bundle();
}
