// A scene, its components and its camera. Views also use entities.ts, textures.ts and motion.ts, and none reaches Pixi.
export type { EntityId } from "bitecs";
export * from "../../components/view/camera";
export * from "../../components/view/component";
export type * from "../../components/geometry";
export { Sprite } from "../../components/view/sprite";
export * from "../../components/view/transform";
export * from "./camera";
export * from "./lifetime";
export * from "./scene";
