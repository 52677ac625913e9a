import { startJavaScript } from "./javascript";
import { serveOneJob } from "./serve";

serveOneJob(startJavaScript);
