export { aliasCode } from "./alias.js";
export { chooseTools } from "./choose.js";
export { installShims, removeShims } from "./folder.js";
export { findInterpreter } from "./interpreter.js";
export { runAgent } from "./run-agent.js";
export { shimStatus } from "./status.js";
