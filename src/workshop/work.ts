export { workshopPack } from "../platform/packs/export";
