import { startPython } from "./python";
import { serveOneJob } from "./serve";

serveOneJob(startPython);
